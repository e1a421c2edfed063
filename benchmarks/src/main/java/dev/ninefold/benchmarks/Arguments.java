package dev.ninefold.benchmarks;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A benchmark's arguments: pairs of an option and its value, then the rest. */
public final class Arguments {
    private final Map<String, String> options = new HashMap<>();
    private final List<String> rest;

    public Arguments(String[] words) {
        int first = 0;
        for (; first + 1 < words.length && words[first].startsWith("--"); first += 2) {
            options.put(words[first], words[first + 1]);
        }
        rest = List.of(words).subList(first, words.length);
    }

    public String value(String option, String byDefault) {
        return options.getOrDefault(option, byDefault);
    }

    public Optional<Peer> peer(String option) {
        return Optional.ofNullable(options.get(option)).map(Peer::new);
    }

    public List<String> rest() {
        return rest;
    }

    /** The file at a place among the rest. */
    public Path file(int place) {
        if (place >= rest.size()) {
            throw new IllegalArgumentException("too few files are named; benchmarks/run alone shows the usage");
        }
        return Path.of(rest.get(place)).toAbsolutePath();
    }
}
