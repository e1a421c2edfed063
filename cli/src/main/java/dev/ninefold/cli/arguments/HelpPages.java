package dev.ninefold.cli.arguments;

import dev.ninefold.cli.terminal.Flags;
import dev.ninefold.jobs.option.Option;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The help pages and the completion script, which picocli writes. */
public final class HelpPages {

    private static final int WIDTH = 100;

    private final CommandLine root;

    /** @param program what {@code ninefold} itself takes */
    public HelpPages(Usage program, List<Usage> commands) {
        CommandSpec spec = describe(program).name(program.qualifiedName());
        spec.usageMessage().commandListHeading("%nCommands:%n");
        for (Usage command : commands) {
            spec.addSubcommand(command.name(), describe(command));
        }
        root = new CommandLine(spec);
    }

    /** The page of a command or, for any other name, of the program. */
    public String page(String command) {
        return root.getSubcommands().getOrDefault(command, root).getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    public String completionScript() {
        return AutoComplete.bash(root.getCommandName(), root);
    }

    private static CommandSpec describe(Usage usage) {
        CommandSpec command = CommandSpec.create().name(usage.name());
        command.usageMessage()
                .description(usage.summary())
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(WIDTH)
                .optionListHeading("%nOptions:%n")
                .footerHeading("%nExamples:%n")
                .footer(usage.examples().stream().map("  "::concat).toArray(String[]::new));
        usage.options().forEach(option -> command.addOption(describe(option)));
        command.addOption(describe(Flags.HELP));
        for (int index = 0; index < usage.operands().size(); index++) {
            Usage.Operand operand = usage.operands().get(index);
            command.addPositional(PositionalParamSpec.builder()
                    .index(index + (operand.many() ? "..*" : ""))
                    .arity(operand.many() ? "0..*" : "0..1")
                    .type(operand.many() ? String[].class : String.class)
                    .paramLabel(operand.label())
                    .description(operand.description())
                    .build());
        }
        return command;
    }

    private static OptionSpec describe(Option<?> option) {
        return OptionSpec.builder(Flags.names(option).toArray(String[]::new))
                .description(option.description().replace("%", "%%"))
                .type(option.isFlag() ? boolean.class : String.class)
                .paramLabel(option.label())
                .build();
    }
}
