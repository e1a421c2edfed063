package dev.ninefold.textbook;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Symbols;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.solve.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A puzzle as a text and a regular expression, after an idea of Aron Griffis. The matcher's own backtracking does all
 * of the search, and group n captures the digit of cell n.
 *
 * <pre>
 * subject      " 4"     " 123456789"                  each cell's digits, after a space
 * expression   " (\w)"  " \w*?(?![47]|\2)(\w)\w*+"    skip some, refuse the peers' digits, take one, pass the rest
 * </pre>
 *
 * <p>The look-ahead lists the givens among a blank's peers, and refers back to the blanks among them that came earlier.
 *
 * <p>A layout that has rules beyond its houses is refused with {@link IllegalArgumentException}.
 */
public final class SudokuRegex {
    private final Layout layout;
    private final String expression;
    private final String subject;

    public SudokuRegex(Grid puzzle) {
        layout = puzzle.layout();
        layout.requireOnlyHouses("a textbook method");
        StringBuilder pattern = new StringBuilder();
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < layout.cellCount(); cell++) {
            pattern.append(' ').append(group(puzzle, cell));
            text.append(' ').append(symbols(puzzle.allowed(cell)));
        }
        expression = "^" + pattern + "$";
        subject = text.toString();
    }

    private static String group(Grid puzzle, int cell) {
        boolean blank = puzzle.digit(cell) == 0;
        int givens = 0;
        List<String> refused = new ArrayList<>();
        for (int peer : puzzle.layout().peers(cell)) {
            if (puzzle.digit(peer) != 0) {
                givens |= puzzle.allowed(peer);
            } else if (blank && peer < cell) {
                refused.add("\\" + (peer + 1));
            }
        }
        // A given has only a clash to refuse, since the blanks have kept clear of it.
        givens &= blank ? givens : puzzle.allowed(cell);
        if (givens != 0) {
            refused.addFirst("[" + symbols(givens) + "]");
        }
        String capture = (refused.isEmpty() ? "" : "(?!" + String.join("|", refused) + ")") + "(\\w)";
        return blank ? "\\w*?" + capture + "\\w*+" : capture;
    }

    private static String symbols(int mask) {
        return DigitMasks.digits(mask).stream()
                .map(digit -> String.valueOf(Symbols.STANDARD.symbol(digit)))
                .collect(Collectors.joining());
    }

    /** The expression, in the syntax of {@link Pattern}. */
    public String expression() {
        return expression;
    }

    /** The text that the expression is matched against. */
    public String subject() {
        return subject;
    }

    SearchResult match(Budget budget) {
        Meter meter = new Meter(subject, budget);
        Matcher matcher = Pattern.compile(expression).matcher(meter);
        try {
            return new SearchResult(
                    matcher.matches() ? Optional.of(captured(matcher)) : Optional.empty(), meter.guesses);
        } catch (OutOfBudget _) {
            return SearchResult.gaveUp(meter.guesses);
        }
    }

    private Grid captured(Matcher matcher) {
        StringBuilder cells = new StringBuilder();
        for (int group = 1; group <= matcher.groupCount(); group++) {
            cells.append(matcher.group(group));
        }
        return Grid.parse(layout, cells);
    }

    /** The only way to stop a matcher from outside. */
    private static final class OutOfBudget extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /**
     * The subject, watching the matcher read it. A move from a space to the digit after it begins a loop over a cell.
     */
    private static final class Meter implements CharSequence {
        private final String text;
        private final Budget budget;
        private int lastRead;
        private long guesses;

        Meter(String text, Budget budget) {
            this.text = text;
            this.budget = budget;
        }

        @Override
        public char charAt(int index) {
            if (index == lastRead + 1 && text.charAt(lastRead) == ' ') {
                budget.cancellation().throwIfCancelled();
                int end = text.indexOf(' ', index);
                guesses += Math.max(0, (end < 0 ? text.length() : end) - index - 1);
                if (guesses > budget.maxSteps()) {
                    throw new OutOfBudget();
                }
            }
            lastRead = index;
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
