package dev.ninefold.logic.internal.rule;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.internal.DigitMasks;
import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Candidate;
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
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.List;
import java.util.stream.Stream;

/** A digit that a cage or another rule cannot do without goes from the cells that see all its places there. */
public record RequiredDigit(Technique technique) implements TechniqueDefinition {

    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofRules(step);
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        RuleUse use = step.pattern().rules().getFirst();
        RulePart part = PartSteps.partOf(step, words.position());
        int digits = DigitMasks.of(step.pattern().digits());
        List<Integer> places = step.pattern().groups().getFirst();
        return Explanation.of(format(
                        places.size() == 1
                                ? "{}. {} needs {}, which only {} can hold."
                                : "{}. {} needs {}, in {}. A cell that sees {} cannot be {}.",
                        PartSteps.claim(use, words),
                        CageCombinations.inWords(part, words, 0)
                                .map(ways -> format("Its blank cells can only be {}, so it", ways))
                                .orElse(format("With these candidates it")),
                        words.digits(digits),
                        words.cells(places, Integer.bitCount(digits) == places.size() ? "and" : "or"),
                        format(places.size() == 2 ? "both" : "them all"),
                        words.digits(digits, "or")))
                .with(Explanation.Trait.LIES_ON_ITS_RULE);
    }

    @Override
    public String idea() {
        return "the rule cannot be kept without one digit, so cells that see all its places lose it";
    }

    private final class Search extends PartSearch {
        private final IntList places = new IntList();

        Search(LayoutTables tables) {
            super(technique, tables);
        }

        @Override
        int rating(RulePart part, int blanks) {
            return blanks > 1 ? technique.baseRating().tenths() : NEVER;
        }

        @Override
        void examine(CandidateState state, RulePart part, StepBuilder step) {
            int required = part.narrow(state.load(part, masks));
            int digits = 0;
            for (int rest = required == RulePart.FAILED ? 0 : required; rest != 0; rest &= rest - 1) {
                int digit = Bits.lowest(rest);
                // Digits that have the same places make one step.
                if (digits == 0
                        ? listPlaces(state, part, digit)
                        : places.size() > 1 && haveSamePlaces(part, digit, Bits.lowest(digits))) {
                    if (places.size() == 1) {
                        step.place(places.get(0), digit);
                    } else {
                        step.eliminateSeenBy(places, digit);
                    }
                    digits |= step.hasEffect() ? 1 << digit : 0;
                }
            }
            if (digits != 0) {
                step.digits(digits);
                step.group(places);
                PartSteps.name(part, step);
            }
        }

        /** Returns whether the digit has places, all of them blank. */
        private boolean listPlaces(CandidateState state, RulePart part, int digit) {
            boolean blank = true;
            places.clear();
            for (int spot = 0; spot < part.cells.length; spot++) {
                if ((masks[spot] >> digit & 1) != 0) {
                    places.add(part.cells[spot]);
                    blank &= state.digit(part.cells[spot]) == 0;
                }
            }
            return blank && places.size() > 0;
        }

        private boolean haveSamePlaces(RulePart part, int digit, int other) {
            int differing = 0;
            for (int spot = 0; spot < part.cells.length; spot++) {
                differing |= masks[spot] >> digit ^ masks[spot] >> other;
            }
            return (differing & 1) == 0;
        }
    }
}
