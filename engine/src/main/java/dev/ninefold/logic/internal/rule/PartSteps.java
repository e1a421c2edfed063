package dev.ninefold.logic.internal.rule;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Sentence;
import dev.ninefold.grid.Variant;
import dev.ninefold.grid.internal.rule.argument.Narrowing;
import dev.ninefold.grid.internal.ruleset.RuleRegistry;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.part.RulePart;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateOrder;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the techniques share that narrow the cells of one {@link RulePart}. */
final class PartSteps {
    private PartSteps() {}

    /**
     * Writes what a part has done to some masks into a step. If a blank cell has come down to one digit, the step
     * places that and does nothing else.
     */
    static void describe(CandidateState state, RulePart part, int[] after, boolean bare, StepBuilder step) {
        for (int spot = 0; spot < part.cells.length; spot++) {
            int own = state.candidates[part.cells[spot]];
            if (Integer.bitCount(after[spot]) == 1 && (own & after[spot]) != 0 && (bare || own != after[spot])) {
                step.place(part.cells[spot], Bits.lowest(after[spot]));
                return;
            }
        }
        for (int spot = 0; spot < part.cells.length; spot++) {
            step.eliminate(part.cells[spot], ~after[spot]);
        }
    }

    /** Adds a part's cells to a step, and names its rule. */
    static void name(RulePart part, StepBuilder step) {
        for (int cell : part.cells) {
            step.cell(cell);
        }
        step.rules(() -> List.of(part.use()));
    }

    /** The part of a step's first rule. */
    static RulePart partOf(Step step, Position position) {
        return LayoutTables.of(position.layout())
                .rules()
                .partOf(step.pattern().rules().getFirst());
    }

    /** What is possible in each cell of a part or, if {@code bare}, every digit in those that are blank. */
    static int[] masks(RulePart part, Position position, boolean bare) {
        return Arrays.stream(part.cells)
                .map(cell ->
                        bare && position.digit(cell) == 0 ? position.layout().allDigits() : position.possible(cell))
                .toArray();
    }

    /** The widest masks from which a part still makes a step. A digit that is placed is needed whole or not at all. */
    static int[] needed(RulePart part, int[] masks, Step step, Position position) {
        int[] goal = new int[masks.length];
        Arrays.fill(goal, -1);
        step.eliminations().forEach(gone -> goal[part.spotOf(gone.cell())] &= ~(1 << (gone.digit() - 1)));
        step.placements().forEach(placed -> goal[part.spotOf(placed.cell())] = 1 << (placed.digit() - 1));
        IntPredicate blank = spot -> position.digit(part.cells[spot]) == 0;
        int[] widest = new int[masks.length];
        // The words for a cage take all its digits from its sum.
        Arrays.setAll(
                widest,
                spot -> part.form == RulePart.Form.CAGE && !blank.test(spot)
                        ? masks[spot]
                        : position.layout().allDigits());
        return part.widened(masks, widest, goal, blank);
    }

    /** What some masks lack, and all that the filled cells among them have lost. */
    static Stream<Candidate> premises(RulePart part, int[] needed, Position position) {
        int all = position.layout().allDigits();
        return IntStream.range(0, needed.length).boxed().flatMap(spot -> {
            int cell = part.cells[spot];
            int lost = needed[spot] != all && position.digit(cell) != 0 ? all : all & ~needed[spot];
            return DigitMasks.digits(lost).stream().map(digit -> new Candidate(cell, digit));
        });
    }

    /** A step that removes all that a part takes from some masks, unless it places a digit. */
    static Step restated(Step step, RulePart part, int[] masks, Position position) {
        if (!step.placements().isEmpty()) {
            return step;
        }
        int[] after = part.narrowed(masks);
        Stream<Candidate> lost = IntStream.range(0, after.length)
                .boxed()
                .flatMap(spot -> DigitMasks.digits(position.candidates(part.cells[spot]) & ~after[spot]).stream()
                        .map(digit -> new Candidate(part.cells[spot], digit)));
        List<Candidate> eliminations = Stream.concat(step.eliminations().stream(), lost)
                .distinct()
                .sorted(CandidateOrder.BY_CELL_THEN_DIGIT)
                .toList();
        return new Step(step.technique(), step.rating(), step.pattern(), List.of(), eliminations);
    }

    /** What a part does in a step, ready to be put into words. */
    static Narrowing narrowing(Step step, RulePart part, int[] masks, Sentence claim, Wording words) {
        Position position = words.position();
        int[] needed = needed(part, masks, step, position);
        for (int spot = 0; spot < needed.length; spot++) {
            // The marks as they stand are plainer than a longer list of what would do as well.
            boolean plainer = needed[spot] != position.layout().allDigits()
                    && !Narrowing.isRange(needed[spot])
                    && Integer.bitCount(masks[spot]) <= position.layout().size() - Integer.bitCount(needed[spot]) + 1;
            needed[spot] = plainer ? masks[spot] : needed[spot];
        }
        int[] after = part.narrowed(needed);
        Map<Integer, Narrowing.Masks> cells = new TreeMap<>();
        for (int spot = 0; spot < needed.length; spot++) {
            int cell = part.cells[spot];
            int left = after[spot] & ~(part.form == RulePart.Form.OTHER ? placedBeside(part, cell, position) : 0);
            cells.put(cell, new Narrowing.Masks(position.digit(cell), masks[spot], needed[spot], left));
        }
        List<Candidate> changed = step.placements().isEmpty() ? step.eliminations() : step.placements();
        return new Narrowing(words.layout(), words.names().symbols(), claim, cells, Wording.cellsOf(changed));
    }

    /** The digits of a cell's peers within a part. A rule along a line of the grid does not know that they differ. */
    private static int placedBeside(RulePart part, int cell, Position position) {
        return Arrays.stream(part.cells)
                .filter(other -> position.digit(other) != 0 && position.layout().sees(cell, other))
                .map(position::possible)
                .reduce(0, (a, b) -> a | b);
    }

    /** "The cage at r1c1 adds up to 17". */
    static Sentence claim(RuleUse use, Wording words) {
        String demand = switch (use) {
            case RuleUse.OfRule(Rule rule, List<Integer> _) ->
                RuleRegistry.definition(rule.name()).words(rule, words.layout()).demand();
            case RuleUse.OfVariant(Variant variant, List<Integer> _) ->
                RuleRegistry.wholeGrid(variant).orElseThrow().demand();
            case RuleUse.OfHouses _ -> throw new IllegalArgumentException("a sum of houses is no one rule");
        };
        return format("The {} {}", words.rule(use), Sentence.text(demand));
    }
}
