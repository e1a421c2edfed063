package dev.ninefold.cli.terminal;

import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Binds options to flags, and defines those that only the command line has. */
public final class Flags {
    public static final Option<Path> OUTPUT = new Option<>(
            "output", "FILE", "Write to FILE. Its extension picks the format; a folder gets SVG files.", Path::of);

    public static final Option<Long> THREADS =
            Option.number("threads", 1, 4096, "Threads that compute (default: one a core).");

    public static final Option<Boolean> QUIET = Option.flag("quiet", "No progress and no summary.");

    public static final Option<List<URI>> SERVER = new Option<>(
            "server",
            "URL",
            "A cluster's gateway, or several with commas between them (or set NINEFOLD_SERVER).",
            text -> Stream.of(text.split(",", -1)).map(Flags::address).toList());

    private static final Map<String, String> SHORT_NAMES = Map.of("output", "-o", "count", "-n", "quiet", "-q");

    private Flags() {}

    /** Describes a command to picocli. The examples are command lines for the foot of its help page. */
    public static CommandSpec command(String name, String summary, List<Option<?>> options, List<String> examples) {
        CommandSpec command = CommandSpec.create().name(name);
        command.usageMessage()
                .description(summary)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100);
        command.usageMessage().optionListHeading("%nOptions:%n").footerHeading("%nExamples:%n");
        String[] footer = new String[examples.size()];
        for (int i = 0; i < footer.length; i++) {
            footer[i] = "  ".concat(examples.get(i));
        }
        command.usageMessage().footer(footer);
        for (Option<?> option : options) {
            String shortName = SHORT_NAMES.get(option.name());
            OptionSpec.Builder flag = shortName == null
                    ? OptionSpec.builder("--" + option.name())
                    : OptionSpec.builder(shortName, "--" + option.name());
            command.addOption(flag.description(option.description().replace("%", "%%"))
                    .type(option.isFlag() ? boolean.class : String.class)
                    .paramLabel(option.label())
                    .build());
        }
        command.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        return command;
    }

    /** Those of {@code options} that were given. */
    public static Options given(ParseResult arguments, List<Option<?>> options) {
        Map<String, String> texts = new HashMap<>();
        for (Option<?> option : options) {
            OptionSpec flag = arguments.matchedOption("--" + option.name());
            if (flag != null) {
                texts.put(option.name(), String.valueOf(flag.<Object>getValue()));
            }
        }
        // As in other tools, "-o -" means standard output.
        texts.remove(OUTPUT.name(), "-");
        return new Options(texts);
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
                : List.of(SHORT_NAMES.getOrDefault(option.name(), name), text);
    }

    /** The options with {@code NINEFOLD_SERVER} standing in for a missing {@code --server}. */
    public static Options withServerOf(Terminal terminal, Options options) {
        String server = terminal.variable("NINEFOLD_SERVER");
        return server.isEmpty() ? options : options.withDefault(SERVER, server);
    }

    private static URI address(String text) {
        URI address = URI.create((text.contains("://") ? text : "http://" + text).replaceAll("/*$", "") + "/");
        if (address.getHost() == null || !List.of("http", "https").contains(address.getScheme())) {
            throw new OptionException("expected an address such as http://127.0.0.1:8080");
        }
        return address;
    }
}
