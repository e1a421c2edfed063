package dev.ninefold.cli.arguments;

import dev.ninefold.jobs.option.Options;
import java.util.List;

/** A command's arguments, parsed. The values of the options are not yet checked. */
public record Arguments(Options options, List<String> operands, boolean wantsHelp) {

    public String operand(int index, String byDefault) {
        return index < operands.size() ? operands.get(index) : byDefault;
    }
}
