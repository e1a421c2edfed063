package dev.ninefold.logic.internal.wing;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.EurekaNotation;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.SingleChain;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.search.ChainLinks;
import dev.ninefold.logic.internal.search.ConjugatePairs;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.List;
import java.util.stream.Stream;

/**
 * Two cells with the same candidates, a and b, each see one end of a conjugate pair of a. They cannot both be a, so one
 * is b.
 *
 * <pre>
 *   ab --- a === a --- ab
 * </pre>
 */
public record WWing(Technique technique) implements TechniqueDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofChains(step);
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        List<Candidate> path = SingleChain.path(step);
        return Explanation.of(format(
                        "Both {0} and {1} are {2} or {3}. The {2} of {4} is in {5}, which sees the first, or in {6}, "
                                + "which sees the second. So one of the two is {3}, and a cell that sees both cannot be {3}.",
                        words.cell(path.getFirst().cell()),
                        words.cell(path.getLast().cell()),
                        words.digit(path.get(1).digit()),
                        words.digit(path.getFirst().digit()),
                        step.pattern().houses().getFirst().phrase(),
                        words.cell(path.get(2).cell()),
                        words.cell(path.get(3).cell())))
                .withEureka(new EurekaNotation(step, words).ofSingleChain());
    }

    @Override
    public String idea() {
        return "two cells have the same two candidates, and a house with two places for one of them joins the cells";
    }

    private final class Search implements Finder {
        private final LayoutTables tables;
        private final ConjugatePairs pairs = new ConjugatePairs();
        private final long[] everyBivalue;
        private final IntList bivalue = new IntList();
        private final IntList wings = new IntList();

        Search(LayoutTables tables) {
            this.tables = tables;
            everyBivalue = new long[tables.words];
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            int[] candidates = state.candidates;
            state.cellsByCount(2, 2, everyBivalue);
            for (int digit = 0; digit < tables.size; digit++) {
                bivalue.clear();
                for (int w = 0; w < tables.words; w++) {
                    for (long rest = everyBivalue[w] & state.cellsWith[digit * tables.words + w];
                            rest != 0;
                            rest &= rest - 1) {
                        bivalue.add(Bits.lowest(w, rest));
                    }
                }
                for (int i = 1; i < bivalue.size(); i++) {
                    for (int j = 0; j < i; j++) {
                        int first = bivalue.get(j);
                        int second = bivalue.get(i);
                        if (candidates[first] == candidates[second]
                                && !tables.sees(first, second)
                                && join(
                                        state,
                                        first,
                                        second,
                                        digit,
                                        Bits.lowest(candidates[first] ^ 1 << digit),
                                        out)) {
                            return;
                        }
                    }
                }
            }
        }

        private boolean join(CandidateState state, int first, int second, int a, int b, StepCollector out) {
            wings.clear();
            wings.add(first);
            wings.add(second);
            StepBuilder step = out.newStep();
            step.eliminateSeenBy(wings, b);
            if (!step.hasEffect()) {
                return false;
            }
            pairs.load(state, a);
            for (int end = 0; end < pairs.ends(); end++) {
                if (tables.sees(first, pairs.cell(end)) && tables.sees(second, pairs.partner(end))) {
                    int[] cells = {first, first, pairs.cell(end), pairs.partner(end), second, second};
                    step.house(pairs.house(end));
                    step.chains(() -> ChainLinks.alternating(tables, cells, b, a, a, a, a, b));
                    return out.report(technique);
                }
            }
            return false;
        }
    }
}
