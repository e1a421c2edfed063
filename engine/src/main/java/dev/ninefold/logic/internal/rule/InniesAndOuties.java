package dev.ninefold.logic.internal.rule;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.part.RulePart;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.HouseSums;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cells that stick into some houses, or out of them, make up the difference between the houses and their cages. */
public record InniesAndOuties(Technique technique) implements TechniqueDefinition {

    private static final int MOST_CELLS = 4;

    /** In tenths, by the number of blank cells. A difference of four is past what patterns are rated. */
    private static final int[] RATINGS = {0, 16, 29, 35, 45};

    private static final int[] DIFFERENCE_RATINGS = {0, 0, 37, 45, 50};

    /** What it adds that there are several houses to add up. */
    private static final int SEVERAL_HOUSES = 4;

    private HouseSums.Form form() {
        return switch (technique) {
            case INNIE, INNIES -> HouseSums.Form.INNIES;
            case OUTIE, OUTIES -> HouseSums.Form.OUTIES;
            default -> HouseSums.Form.DIFFERENCE;
        };
    }

    private boolean isOneCell() {
        return technique == Technique.INNIE || technique == Technique.OUTIE;
    }

    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        Position position = premises.position();
        HouseSumArgument sum = new HouseSumArgument(step, position);
        RulePart part = sum.part();
        int[] needed = PartSteps.needed(part, PartSteps.masks(part, position, false), step, position);
        return Stream.concat(premises.ofCells(sum.filled()), PartSteps.premises(part, needed, position));
    }

    @Override
    public Step restated(Step step, Position position) {
        RulePart part = new HouseSumArgument(step, position).part();
        return PartSteps.restated(step, part, PartSteps.masks(part, position, false), position);
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        HouseSumArgument sum = new HouseSumArgument(step, words.position());
        Sentence claim = sum.claim(words);
        RulePart part = sum.part();
        Sentence text = isOneCell()
                ? format("{}.", claim)
                : PartSteps.narrowing(step, part, PartSteps.masks(part, words.position(), false), claim, words)
                        .plainly();
        return Explanation.of(text).pointingAt(step.pattern().houses()).with(Explanation.Trait.USES_EVERY_CANDIDATE);
    }

    @Override
    public String idea() {
        return switch (form()) {
            case INNIES -> "whole houses, less the cages inside them, leave a sum for the rest";
            case OUTIES -> "the cages that cover whole houses exceed them by what sticks out";
            case DIFFERENCE -> "whole houses and their cages differ by what sticks in, less what sticks out";
        };
    }

    @Override
    public String name() {
        return form() == HouseSums.Form.DIFFERENCE ? "innie-outie difference" : technique.toString();
    }

    @Override
    public String nameWithArticle() {
        return isOneCell() || form() == HouseSums.Form.DIFFERENCE ? "an " + name() : "a group of " + name();
    }

    private final class Search implements Finder {
        private final HouseSums sums;
        private final HouseSums.Form form = form();
        private final int[] masks = new int[MOST_CELLS];

        /** For each group, the fingerprint of a sum that gave nothing. */
        private final long[] fruitlessAt;

        /** For each group, the rating of its sum, or 0 if it has none. They change only when a cell is filled. */
        private final int[] ratings;

        private int easiest;
        private int blanks;
        private @Nullable CandidateState rated;

        Search(LayoutTables tables) {
            sums = new HouseSums(tables);
            fruitlessAt = new long[sums.cover.groups];
            ratings = new int[sums.cover.groups];
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // Another state is another position.
        public void find(CandidateState state, StepCollector out) {
            if (state != rated) {
                Arrays.fill(fruitlessAt, 0);
            }
            if (state != rated || state.blanks() != blanks) {
                rate(state);
                out.spend(ratings.length);
            }
            for (int rating = easiest; out.isWorthSeeking(rating); ) {
                rating = pass(state, rating, out);
            }
        }

        private void rate(CandidateState state) {
            rated = state;
            blanks = state.blanks();
            easiest = Integer.MAX_VALUE;
            sums.update(state);
            for (int group = 0; group < ratings.length; group++) {
                int cells = sums.find(state, group, form, isOneCell() ? 1 : MOST_CELLS);
                ratings[group] = 0;
                if (cells > (isOneCell() ? 0 : 1)) {
                    ratings[group] = (form == HouseSums.Form.DIFFERENCE ? DIFFERENCE_RATINGS : RATINGS)[cells]
                            + (sums.cover.housesOf(group).length > 1 ? SEVERAL_HOUSES : 0);
                    easiest = Math.min(easiest, ratings[group]);
                }
            }
        }

        /** Examines the sums of one rating, and returns the next rating that a sum has. */
        private int pass(CandidateState state, int rating, StepCollector out) {
            int next = Integer.MAX_VALUE;
            for (int group = 0; group < ratings.length; group++) {
                if (ratings[group] > rating) {
                    next = Math.min(next, ratings[group]);
                } else if (ratings[group] == rating && examine(state, group, out)) {
                    return Integer.MAX_VALUE;
                }
            }
            return next;
        }

        /** Returns whether to stop. */
        private boolean examine(CandidateState state, int group, StepCollector out) {
            sums.find(state, group, form, MOST_CELLS);
            long fingerprint = sums.fingerprint(state);
            if (fingerprint == fruitlessAt[group]) {
                return false;
            }
            RulePart part = sums.part(state);
            StepBuilder step = out.newStep();
            if (part.narrow(state.load(part, masks)) != RulePart.FAILED) {
                PartSteps.describe(state, part, masks, isOneCell(), step);
            }
            if (!step.hasEffect()) {
                fruitlessAt[group] = fingerprint;
                return !out.spend(part.cost());
            }
            sums.describe(step);
            step.rules(() -> List.of(part.use()));
            return out.report(technique, ratings[group]);
        }
    }
}
