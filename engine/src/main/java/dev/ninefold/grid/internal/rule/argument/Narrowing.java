package dev.ninefold.grid.internal.rule.argument;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.join;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Sentence;
import dev.ninefold.grid.Symbols;
import dev.ninefold.internal.DigitMasks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/**
 * What one rule does to its cells in one step, and the general way to say so. Masks have bit 0 for the digit 1.
 *
 * @param claim what the rule demands, as a sentence without its full stop: "The cage at r1c1 adds up to 17"
 * @param narrowed the cells that the step changes
 */
public record Narrowing(
        Layout layout, Symbols symbols, Sentence claim, Map<Integer, Masks> cells, List<Integer> narrowed) {

    /** A run of digits is named by its ends if it has this many. */
    private static final int SHORTEST_RANGE = 3;

    /**
     * One cell's part in the step.
     *
     * @param placed its digit, or 0
     * @param before what the step may know of it
     * @param needed as little of that as the step needs: every digit, if it needs nothing
     * @param after what the rule leaves of the digits that are needed
     */
    public record Masks(int placed, int before, int needed, int after) {}

    public Masks of(int cell) {
        return Objects.requireNonNull(cells.get(cell));
    }

    public int after(int cell) {
        return of(cell).after();
    }

    /** The cells of which the step needs to know something. */
    public List<Integer> known() {
        return cells.keySet().stream()
                .filter(cell -> of(cell).needed() != layout.allDigits())
                .toList();
    }

    /** The claim, what is known, and what follows. */
    public Sentence plainly() {
        return format("{}. {}", claim, inference());
    }

    /** As {@link #plainly}, with one more sentence after the claim. */
    public Sentence because(Sentence reason) {
        return format("{}. {}. {}", claim, reason, inference());
    }

    /** "Since r1c1 is 5, it follows that r1c2 is 4 or 6." */
    public Sentence inference() {
        Sentence outcome = state(narrowed, this::shortestAfter);
        return known().isEmpty()
                ? format("So {}.", outcome)
                : format("Since {}, it follows that {}.", state(known(), cell -> of(cell).needed()), outcome);
    }

    /** The mask that says soonest what becomes of a cell: a range, its few last digits, or all but what it loses. */
    private int shortestAfter(int cell) {
        Masks masks = of(cell);
        int left = masks.before() & masks.after();
        if (isRange(masks.after())) {
            return masks.after();
        }
        return Integer.bitCount(left) <= SHORTEST_RANGE ? left : left | (layout.allDigits() & ~masks.before());
    }

    /** "r1c1 and r1c2 are each 8 or 9; r1c3 is at most 3". */
    private Sentence state(List<Integer> some, IntUnaryOperator masks) {
        Map<Integer, List<Sentence>> byMask = new LinkedHashMap<>();
        some.stream()
                .sorted()
                .forEach(cell -> byMask.computeIfAbsent(masks.applyAsInt(cell), _ -> new ArrayList<>())
                        .add(cell(cell)));
        List<Sentence> clauses = byMask.entrySet().stream()
                .map(each -> clause(each.getValue(), each.getKey()))
                .toList();
        return clauses.size() == 1
                ? clauses.getFirst()
                : format("{}, and {}", join(", ", clauses.subList(0, clauses.size() - 1)), clauses.getLast());
    }

    private Sentence clause(List<Sentence> subjects, int mask) {
        int others = layout.allDigits() & ~mask;
        return !isRange(mask) && Integer.bitCount(others) < Integer.bitCount(mask)
                ? format("{} cannot be {}", list(subjects, "and"), digits(others, "or"))
                : format(subjects.size() == 1 ? "{} is {}" : "{} are each {}", list(subjects, "and"), values(mask));
    }

    /** "5", "8 or 9", "at least 3" or "from 3 to 7". */
    public Sentence values(int mask) {
        int low = Integer.lowestOneBit(mask);
        int high = Integer.highestOneBit(mask);
        int others = layout.allDigits() & ~mask;
        if (isRange(mask)) {
            return low == 1
                    ? format("at most {}", digits(high, "or"))
                    : high > others
                            ? format("at least {}", digits(low, "or"))
                            : format("from {} to {}", digits(low, "or"), digits(high, "or"));
        }
        return digits(mask, "or");
    }

    /** Whether {@link #values} names a mask by its ends. */
    public static boolean isRange(int mask) {
        return Integer.bitCount(mask) >= SHORTEST_RANGE && Integer.bitCount(mask + Integer.lowestOneBit(mask)) == 1;
    }

    public Sentence cell(int cell) {
        return layout.cellPhrase(cell);
    }

    /** "1, 2 and 3", or with another word for "and". */
    Sentence digits(int mask, String word) {
        return list(eachDigit(mask), word);
    }

    /** "1+5+9". */
    Sentence combination(int mask) {
        return join("+", eachDigit(mask));
    }

    private List<Sentence> eachDigit(int mask) {
        return DigitMasks.digits(mask).stream()
                .map(digit -> Sentence.of(new Sentence.Digit(digit, symbols.symbol(digit))))
                .toList();
    }
}
