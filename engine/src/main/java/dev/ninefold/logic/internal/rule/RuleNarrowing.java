package dev.ninefold.logic.internal.rule;

import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.argument.Narrowing;
import dev.ninefold.grid.internal.ruleset.RuleRegistry;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.part.RulePart;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.List;
import java.util.stream.Stream;

/**
 * A rule takes from its own cells the digits with which it cannot be kept. A <em>limit</em> follows from the rule and
 * the digits placed in it. The other two techniques also read its candidates: one for cages, and one for all other
 * rules.
 */
public record RuleNarrowing(Technique technique) implements TechniqueDefinition {

    /** Up to so many blank cells, a player tries the digits in the head. */
    private static final int FEW = 3;

    private boolean isBare() {
        return technique == Technique.RULE_LIMIT;
    }

    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        Position position = premises.position();
        RulePart part = PartSteps.partOf(step, position);
        return PartSteps.premises(
                part, PartSteps.needed(part, PartSteps.masks(part, position, isBare()), step, position), position);
    }

    @Override
    public Step restated(Step step, Position position) {
        RulePart part = PartSteps.partOf(step, position);
        return PartSteps.restated(step, part, PartSteps.masks(part, position, isBare()), position);
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        RuleUse use = step.pattern().rules().getFirst();
        RulePart part = PartSteps.partOf(step, words.position());
        Narrowing narrowing = PartSteps.narrowing(
                step, part, PartSteps.masks(part, words.position(), isBare()), PartSteps.claim(use, words), words);
        return Explanation.of(
                        use instanceof RuleUse.OfRule(Rule rule, List<Integer> _)
                                ? RuleRegistry.definition(rule.name()).argue(rule, narrowing)
                                : narrowing.plainly())
                .with(Explanation.Trait.USES_EVERY_CANDIDATE)
                .with(Explanation.Trait.LIES_ON_ITS_RULE);
    }

    @Override
    public String idea() {
        return switch (technique) {
            case RULE_LIMIT -> "the rule, with any digits already in it, leaves a cell only some digits";
            case CAGE_COMBINATION -> "only some ways to make the cage's sum fit its candidates";
            default -> "some candidates cannot keep the rule, whatever its other cells take";
        };
    }

    @Override
    public String name() {
        return switch (technique) {
            case RULE_LIMIT -> "rule limit";
            case CAGE_COMBINATION -> "cage combination";
            default -> "misfit";
        };
    }

    @Override
    public String title() {
        return technique == Technique.RULE_CANDIDATES ? "Candidates under a rule" : TechniqueDefinition.super.title();
    }

    private final class Search extends PartSearch {
        private final int allDigits;

        Search(LayoutTables tables) {
            super(technique, tables);
            allDigits = tables.layout().allDigits();
        }

        @Override
        int rating(RulePart part, int blanks) {
            boolean pairs = part.form == RulePart.Form.PAIRS;
            if (isBare()) {
                return pairs || blanks <= FEW ? 14 : 16;
            } else if ((part.form == RulePart.Form.CAGE) != (technique == Technique.CAGE_COMBINATION)) {
                return NEVER;
            } else if (technique == Technique.CAGE_COMBINATION) {
                return blanks < FEW ? 16 : blanks == FEW ? 20 : 24;
            }
            return pairs || blanks < FEW ? 18 : blanks == FEW ? 22 : 25;
        }

        @Override
        int[] versions(CandidateState state) {
            return isBare() ? state.partBlanks : state.partVersion;
        }

        @Override
        void examine(CandidateState state, RulePart part, StepBuilder step) {
            state.load(part, masks);
            for (int spot = 0; isBare() && spot < part.cells.length; spot++) {
                masks[spot] = state.digit(part.cells[spot]) == 0 ? allDigits : masks[spot];
            }
            if (part.narrow(masks) != RulePart.FAILED) {
                PartSteps.describe(state, part, masks, isBare(), step);
                if (step.hasEffect()) {
                    PartSteps.name(part, step);
                }
            }
        }
    }
}
