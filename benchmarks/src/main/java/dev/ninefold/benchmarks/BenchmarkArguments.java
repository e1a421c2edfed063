package dev.ninefold.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A benchmark's arguments: pairs of an option and its value, anywhere among the rest. */
public final class BenchmarkArguments {
    /** The arguments do not fit the benchmark. */
    public static final class UsageException extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        public UsageException(String message) {
            super(message);
        }
    }

    private final Map<String, String> options = new HashMap<>();
    private final List<String> rest = new ArrayList<>();

    public BenchmarkArguments(String[] words) {
        for (Iterator<String> each = List.of(words).iterator(); each.hasNext(); ) {
            String word = each.next();
            if (!word.matches("--[a-z][a-z-]*")) {
                rest.add(word);
            } else if (each.hasNext()) {
                options.put(word, each.next());
            } else {
                throw new UsageException(word + " needs a value");
            }
        }
    }

    /** Refuses any other option, so that a misspelt one does not quietly measure something else. */
    public BenchmarkArguments only(String... known) {
        for (String option : options.keySet()) {
            if (!List.of(known).contains(option)) {
                throw new UsageException("there is no option " + option);
            }
        }
        return this;
    }

    public String value(String option, String byDefault) {
        return options.getOrDefault(option, byDefault);
    }

    public long number(String option, long byDefault) {
        String text = options.get(option);
        return text == null ? byDefault : Long.parseLong(text);
    }

    public Optional<ExternalCommand> peer(String option) {
        return Optional.ofNullable(options.get(option)).map(ExternalCommand::new);
    }

    public List<String> rest() {
        return List.copyOf(rest);
    }

    /** The file at an index among the arguments that are not options. */
    public Path file(int place) {
        if (place >= rest.size()) {
            throw new UsageException("too few files are named");
        }
        return Path.of(rest.get(place)).toAbsolutePath();
    }

    /** The arguments that are not options, as files. There must be at least one. */
    public List<Path> files() {
        if (rest.isEmpty()) {
            throw new UsageException("no file is named");
        }
        return rest.stream().map(Path::of).toList();
    }
}
