package dev.ninefold.logic.internal.wing;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.List;
import java.util.stream.Stream;

/**
 * A pivot xy (or xyz) sees two pincers, xz and yz. Whatever the pivot holds, one of the cells with a z holds it, so
 * cells that see all of those lose z.
 */
public record Wing(Technique technique, int pivotSize) implements TechniqueDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofCells(step.pattern().cells());
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        List<Integer> cells = step.pattern().cells();
        Position position = words.position();
        int first = position.candidates(cells.get(1));
        int second = position.candidates(cells.get(2));
        Sentence z = words.digits(first & second);
        Sentence loser = pivotSize == 3
                ? format("one of the three is {}, and a cell that sees them all", z)
                : format("a cell that sees both {}", words.cells(cells.subList(1, 3)));
        return Explanation.of(format(
                "The pivot {0} is {1}. If it is {2}, then {3} is {6}; if it is {4}, then {5} is {6}. So {7} "
                        + "cannot be {6}.",
                words.cell(cells.get(0)),
                words.digits(position.candidates(cells.get(0)), "or"),
                words.digits(first & ~second),
                words.cell(cells.get(1)),
                words.digits(second & ~first),
                words.cell(cells.get(2)),
                z,
                loser));
    }

    @Override
    public String idea() {
        return "whichever digit the first cell takes, the same digit turns up in the pattern";
    }

    private final class Search implements Finder {
        private final LayoutTables tables;

        private final long[] bivalue;
        private final long[] pivots;
        private final IntList pincers = new IntList();
        private final IntList holders = new IntList();

        Search(LayoutTables tables) {
            this.tables = tables;

            bivalue = new long[tables.words];
            pivots = new long[tables.words];
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            int[] candidates = state.candidates;
            state.cellsByCount(2, 2, bivalue);
            state.cellsByCount(pivotSize, pivotSize, pivots);
            for (int pivot = Bits.next(pivots, 0); pivot >= 0; pivot = Bits.next(pivots, pivot + 1)) {
                int own = candidates[pivot];
                listPincers(state, pivot);
                for (int i = 1; i < pincers.size(); i++) {
                    for (int j = 0; j < i; j++) {
                        int first = candidates[pincers.get(j)];
                        int second = candidates[pincers.get(i)];
                        int z = first & second;
                        if (Integer.bitCount(z) == 1
                                && (first ^ second) == (own & ~z)
                                && report(pivot, pincers.get(j), pincers.get(i), first | second, z, out)) {
                            return;
                        }
                    }
                }
            }
        }

        /** The peers with two candidates that, with the pivot's, make three. */
        private void listPincers(CandidateState state, int pivot) {
            pincers.clear();
            for (int w = 0; w < tables.words; w++) {
                long once = 0;
                long twice = 0;
                for (int rest = state.candidates[pivot]; rest != 0; rest &= rest - 1) {
                    long cells = state.cellsWith[Bits.lowest(rest) * tables.words + w];
                    twice |= once & cells;
                    once |= cells;
                }
                long seen =
                        (pivotSize == 2 ? once & ~twice : twice) & bivalue[w] & tables.peers[pivot * tables.words + w];
                for (; seen != 0; seen &= seen - 1) {
                    pincers.add(Bits.lowest(w, seen));
                }
            }
        }

        private boolean report(int pivot, int first, int second, int digits, int z, StepCollector out) {
            holders.clear();
            holders.add(first);
            holders.add(second);
            if (pivotSize == 3) {
                holders.add(pivot);
            }
            StepBuilder step = out.newStep();
            step.eliminateSeenBy(holders, Bits.lowest(z));
            step.cell(pivot);
            step.cell(first);
            step.cell(second);
            step.digits(digits);
            return out.report(technique);
        }
    }
}
