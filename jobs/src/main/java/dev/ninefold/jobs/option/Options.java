package dev.ninefold.jobs.option;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The options of one request by name, as the user wrote them. */
public record Options(Map<String, String> texts) {
    public Options {
        texts = Collections.unmodifiableMap(new TreeMap<>(texts));
    }

    /** Refuses any option that is not among {@code known}, and any value that its option cannot read. */
    public void validate(List<Option<?>> known, String owner) {
        for (Map.Entry<String, String> given : texts.entrySet()) {
            find(known, given.getKey(), owner).parse(given.getValue());
        }
    }

    private static Option<?> find(List<Option<?>> known, String name, String owner) {
        for (Option<?> option : known) {
            if (option.name().equals(name)) {
                return option;
            }
        }
        String names = Option.names(known.stream().map(Option::name).toArray());
        throw new OptionException(owner + " has no option '" + name + "'; it takes " + names);
    }

    public boolean has(Option<?> option) {
        return texts.containsKey(option.name());
    }

    public <T> Optional<T> get(Option<T> option) {
        String text = texts.get(option.name());
        return text == null ? Optional.empty() : Optional.of(option.parse(text));
    }

    public boolean isOn(Option<Boolean> flag) {
        return get(flag).orElse(false);
    }

    /** These options, with a value for one that the user left out. */
    public Options withDefault(Option<?> option, Object value) {
        return new Options(Map.of(option.name(), value.toString())).overriddenBy(this);
    }

    public Options without(Option<?> option) {
        Map<String, String> rest = new TreeMap<>(texts);
        rest.remove(option.name());
        return new Options(rest);
    }

    /** Those of these options that are among {@code wanted}. */
    public Options only(List<Option<?>> wanted) {
        Map<String, String> kept = new TreeMap<>(texts);
        kept.keySet().retainAll(wanted.stream().map(Option::name).toList());
        return new Options(kept);
    }

    public Options overriddenBy(Options others) {
        Map<String, String> merged = new TreeMap<>(texts);
        merged.putAll(others.texts);
        return new Options(merged);
    }
}
