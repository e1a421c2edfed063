package dev.ninefold.cli.arguments;

import dev.ninefold.cli.terminal.Flags;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Parses {@code --name value}, {@code --name=value}, {@code -n 5}, {@code -n5}, {@code -qn5} and {@code --}.
 *
 * <p>picocli could, but the JVM's start-up cache leaves out classes as old as its Java 5 ones, and loading them takes
 * longer than all the rest of a short run.
 */
public final class ArgumentParser {

    private final Usage usage;
    private final Deque<String> words;
    private final Map<String, Option<?>> byFlag = new HashMap<>();
    private final Map<String, String> texts = new HashMap<>();
    private final List<String> operands = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    private ArgumentParser(Usage usage, List<String> words) {
        this.usage = usage;
        this.words = new ArrayDeque<>(words);
        List<Option<?>> options = new ArrayList<>(usage.options());
        options.add(Flags.HELP);
        for (Option<?> option : options) {
            for (String flag : Flags.names(option)) {
                byFlag.put(flag, option);
            }
        }
    }

    /** Throws {@link OptionException} for the first word that does not fit, unless help is asked for. */
    public static Arguments parse(Usage usage, List<String> words) {
        return new ArgumentParser(usage, words).parse();
    }

    private Arguments parse() {
        while (!words.isEmpty()) {
            String word = words.remove();
            if (word.equals("--")) {
                words.forEach(this::takeOperand);
                words.clear();
            } else if (byFlag.containsKey(flagOf(word))) {
                takeOption(word);
            } else if (word.startsWith("-") && word.length() > 1 && !usage.takesManyOperands()) {
                faults.add("there is no option '" + word + "' here");
            } else {
                takeOperand(word);
            }
        }
        boolean wantsHelp = texts.remove(Flags.HELP.name()) != null;
        if (!wantsHelp && !faults.isEmpty()) {
            throw usage.refusal(faults.getFirst());
        }
        // As in other tools, "-o -" means standard output.
        texts.remove(Flags.OUTPUT.name(), "-");
        return new Arguments(new Options(texts), operands, wantsHelp);
    }

    /** The start of a word that would name an option. */
    private static String flagOf(String word) {
        int end = word.startsWith("--") ? word.indexOf('=') : Math.min(2, word.length());
        return end < 0 ? word : word.substring(0, end);
    }

    private void takeOption(String word) {
        String flag = flagOf(word);
        Option<?> option = Objects.requireNonNull(byFlag.get(flag));
        String rest = word.substring(flag.length());
        String value = rest.startsWith("=") ? rest.substring(1) : rest;
        if (option.isFlag() && !rest.startsWith("=")) {
            value = "true";
            if (byFlag.containsKey(flagOf("-" + rest))) {
                takeOption("-" + rest);
            } else if (!rest.isEmpty()) {
                faults.add("there is no option '" + word + "' here");
            }
        } else if (rest.isEmpty()) {
            if (words.isEmpty() || namesOption(words.element())) {
                faults.add(flag + " needs a value");
                return;
            }
            value = words.remove();
        }
        if (texts.put(option.name(), value) != null) {
            faults.add(flag + " is given twice");
        }
    }

    private boolean namesOption(String word) {
        return word.equals("--") || byFlag.containsKey(word.startsWith("--") ? flagOf(word) : word);
    }

    private void takeOperand(String word) {
        if (operands.size() >= usage.operands().size() && !usage.takesManyOperands()) {
            faults.add("'" + word + "' has no place here");
        }
        operands.add(word);
    }
}
