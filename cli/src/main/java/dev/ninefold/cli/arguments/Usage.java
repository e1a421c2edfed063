package dev.ninefold.cli.arguments;

import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import java.util.List;

/**
 * What a command takes, for the parser and for its help page.
 *
 * @param examples command lines for the foot of the help page
 */
public record Usage(
        String name, String summary, List<Option<?>> options, List<Operand> operands, List<String> examples) {

    /**
     * An argument that is not an option. It may be left out.
     *
     * @param many whether it takes every remaining word, even one that starts with a dash, as a typed puzzle may
     */
    public record Operand(String label, String description, boolean many) {}

    /** The command as it is typed. */
    String qualifiedName() {
        return name.isEmpty() ? "ninefold" : "ninefold " + name;
    }

    /** The error for arguments that do not fit. */
    public OptionException refusal(String cause) {
        return new OptionException(cause + "; see '" + qualifiedName() + " --help'");
    }

    boolean takesManyOperands() {
        return !operands.isEmpty() && operands.getLast().many();
    }
}
