package dev.ninefold.cli.terminal;

import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Names the flags of options, and defines the options that only the command line has. */
public final class Flags {
    public static final Option<Path> OUTPUT = new Option<>(
            "output", "FILE", "Write to FILE. Its extension picks the format; a folder gets SVG files.", Path::of);

    public static final Option<List<Path>> EXCLUDE = new Option<>(
            "exclude",
            "FILE",
            "Leave out each puzzle that is a disguise of one in FILE. Part several files with commas.",
            Flags::files);
    public static final Option<List<Path>> FONT = new Option<>(
            "font",
            "FILE",
            "A TrueType font for what a pdf's own lacks. Part several files with commas.",
            Flags::files);
    public static final Option<Path> PREFACE =
            new Option<>("preface", "FILE", "A book's preface, as plain text.", Path::of);
    public static final Option<Path> NAMES = new Option<>(
            "names", "FILE", "One name a line. Each gets a sheet with its share of the puzzles.", Path::of);

    public static final Option<Long> THREADS =
            Option.number("threads", 1, 4096, "Threads that compute (default: one a core).");

    public static final Option<Boolean> QUIET = Option.flag("quiet", "No progress and no summary.");

    public static final Option<List<URI>> SERVER = new Option<>(
            "server",
            "URL",
            "A cluster's gateway, or several with commas between them (or set NINEFOLD_SERVER).",
            text -> Stream.of(text.split(",", -1)).map(Flags::address).toList());

    public static final Option<Boolean> HELP = Option.flag("help", "Show this help.");

    public static final Option<Boolean> VERSION = Option.flag("version", "Show the version.");

    private static final Map<String, String> SHORT_NAMES =
            Map.of("output", "-o", "count", "-n", "quiet", "-q", "help", "-h", "version", "-V");

    private Flags() {}

    /** The ways to type an option, the short one first. */
    public static List<String> names(Option<?> option) {
        String shortName = SHORT_NAMES.get(option.name());
        return shortName == null ? List.of("--" + option.name()) : List.of(shortName, "--" + option.name());
    }

    /** The command-line arguments that set an option to its present value; none if it is unset. */
    public static List<String> arguments(Option<?> option, Options options) {
        String text = options.texts().get(option.name());
        String name = "--" + option.name();
        if (text == null) {
            return List.of();
        } else if (option.isFlag()) {
            return List.of(Boolean.parseBoolean(text) ? name : name + "=" + text);
        }
        return text.startsWith("-")
                ? List.of(name + "=" + text)
                : List.of(names(option).getFirst(), text);
    }

    /** The options with {@code NINEFOLD_SERVER} standing in for a missing {@code --server}. */
    public static Options withServerOf(Terminal terminal, Options options) {
        String server = terminal.variable("NINEFOLD_SERVER");
        return server.isEmpty() ? options : options.withDefault(SERVER, server);
    }

    /** Some options as flags. Those whose value over HTTP is a long text name a file here. */
    public static List<Option<?>> withFiles(List<Option<?>> options) {
        List<Option<?>> flags = new ArrayList<>();
        for (Option<?> option : options) {
            if (!option.name().equals(PREFACE.name()) && !option.name().equals(NAMES.name())) {
                flags.add(option);
            }
        }
        flags.addAll(List.of(PREFACE, NAMES, FONT, EXCLUDE));
        return flags;
    }

    private static List<Path> files(String text) {
        return Files.exists(Path.of(text))
                ? List.of(Path.of(text))
                : Stream.of(text.split(",", -1)).map(Path::of).toList();
    }

    private static URI address(String text) {
        URI address = URI.create((text.contains("://") ? text : "http://" + text).replaceAll("/*$", "") + "/");
        if (address.getHost() == null || !List.of("http", "https").contains(address.getScheme())) {
            throw new OptionException("expected an address such as http://127.0.0.1:8080");
        }
        return address;
    }
}
