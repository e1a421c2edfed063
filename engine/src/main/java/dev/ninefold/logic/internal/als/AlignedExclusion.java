package dev.ninefold.logic.internal.als;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Candidate;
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
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Aligned pair and triple exclusion. List the ways to fill two or three cells, and strike out those that repeat a digit
 * among peers or that leave no candidate to an <em>excluder</em>, a small cell that sees them all. A candidate that is
 * in none of the remaining ways is false.
 */
public record AlignedExclusion(Technique technique, int size) implements TechniqueDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return size == 2 ? new Search(tables)::findPairs : new Search(tables)::findTriples;
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofCells(step.pattern().cells());
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        return new ExclusionProof(step, size, words).explanation();
    }

    @Override
    public String idea() {
        return "try the ways to fill a few cells together, and strike out those that leave another cell with nothing";
    }

    private final class Search {
        private final LayoutTables tables;
        private final int words;
        private final long[] small;
        private final long[] common;
        private final long[] blank;
        private final long[] seconds;
        private final long[] thirds;
        private final long[] reach;
        private final IntList excluders = new IntList();

        /** The candidates of those excluders that three cells could empty. */
        private final IntList emptiable = new IntList();

        Search(LayoutTables tables) {
            this.tables = tables;
            words = tables.words;
            small = new long[words];
            common = new long[words];
            blank = new long[words];
            seconds = new long[words];
            thirds = new long[words];
            reach = new long[tables.size];
        }

        private void findPairs(CandidateState state, StepCollector out) {
            state.cellsByCount(2, 2, small);
            for (int cell = 0; cell < tables.cellCount; cell++) {
                if (state.candidates[cell] == 0) {
                    continue;
                }
                for (int w = 0; w < words; w++) {
                    common[w] = small[w] & tables.peers[cell * words + w];
                }
                list(common);
                // One excluder alone would make a naked pair.
                int once = 0;
                int twice = 0;
                for (int i = 0; i < excluders.size(); i++) {
                    twice |= once & state.candidates[excluders.get(i)];
                    once |= state.candidates[excluders.get(i)];
                }
                for (int rest = twice & state.candidates[cell]; rest != 0; rest &= rest - 1) {
                    if (excludeByPair(state, cell, Bits.lowest(rest), out)) {
                        return;
                    }
                }
            }
        }

        /** Looks for a partner that this digit in this cell would leave with nothing. */
        private boolean excludeByPair(CandidateState state, int cell, int digit, StepCollector out) {
            for (int w = 0; w < words; w++) {
                // reach[d] is the cells that could no longer hold d.
                Arrays.fill(reach, 0);
                reach[digit] = tables.peers[cell * words + w];
                for (int i = 0; i < excluders.size(); i++) {
                    int own = state.candidates[excluders.get(i)];
                    if ((own >> digit & 1) != 0) {
                        reach[Bits.lowest(own ^ 1 << digit)] |= tables.peers[excluders.get(i) * words + w];
                    }
                }
                long open = 0;
                long spared = 0;
                for (int d = 0; d < reach.length; d++) {
                    open |= state.cellsWith[d * words + w];
                    spared |= state.cellsWith[d * words + w] & ~reach[d];
                }
                for (long emptied = open & ~spared; emptied != 0; emptied &= emptied - 1) {
                    int partner = Bits.lowest(w, emptied);
                    StepBuilder step = out.newStep();
                    step.cell(cell);
                    step.cell(partner);
                    for (int i = 0; i < excluders.size(); i++) {
                        if (tables.sees(partner, excluders.get(i))) {
                            step.cell(excluders.get(i));
                        }
                    }
                    step.digits(1 << digit);
                    step.eliminate(cell, 1 << digit);
                    if (out.report(technique)) {
                        return true;
                    }
                }
            }
            return false;
        }

        private void findTriples(CandidateState state, StepCollector out) {
            state.cellsByCount(2, 3, small);
            state.cellsByCount(2, tables.size, blank);
            for (int a = 0; a < tables.cellCount; a++) {
                if (state.candidates[a] == 0) {
                    continue;
                }
                for (int w = 0; w < words; w++) {
                    common[w] = small[w] & tables.peers[a * words + w];
                }
                list(common);
                findPartners(a, seconds);
                for (int w = a >> 6; w < words; w++) {
                    for (long rest = seconds[w]; rest != 0; rest &= rest - 1) {
                        if (findThirds(state, a, Bits.lowest(w, rest), out)) {
                            return;
                        }
                    }
                }
            }
        }

        /** The blank cells after a given one that see two or more of the excluders. */
        private void findPartners(int after, long[] cells) {
            for (int w = after >> 6; w < words; w++) {
                long once = 0;
                long twice = 0;
                for (int i = 0; i < excluders.size(); i++) {
                    long seen = tables.peers[excluders.get(i) * words + w];
                    twice |= once & seen;
                    once |= seen;
                }
                cells[w] = twice & blank[w] & (w == after >> 6 ? -2L << after : -1);
            }
        }

        private boolean findThirds(CandidateState state, int a, int b, StepCollector out) {
            for (int w = 0; w < words; w++) {
                common[w] = small[w] & tables.peers[a * words + w] & tables.peers[b * words + w];
            }
            list(common);
            findPartners(b, thirds);
            for (int house : tables.housesOf[a]) {
                if (Bits.has(tables.cellSets, house * words, b)) {
                    dropPlainSubsets(house);
                }
            }
            for (int w = b >> 6; w < words; w++) {
                for (long rest = thirds[w]; rest != 0; rest &= rest - 1) {
                    int c = Bits.lowest(w, rest);
                    if (isAligned(a, b, c) && excludeByTriple(state, a, b, c, out)) {
                        return true;
                    }
                }
            }
            return !out.spend(excluders.size());
        }

        /** Cells and excluders that all lie in one house can only make a naked subset. */
        private void dropPlainSubsets(int house) {
            for (int w = 0; w < words; w++) {
                long keep = ~tables.cellSets[house * words + w];
                for (int v = 0; v < words; v++) {
                    for (long rest = common[v] & ~tables.cellSets[house * words + v]; rest != 0; rest &= rest - 1) {
                        keep |= tables.peers[Bits.lowest(v, rest) * words + w];
                    }
                }
                thirds[w] &= keep;
            }
        }

        /** The scale asks that one of the three be small and see another. */
        private boolean isAligned(int a, int b, int c) {
            boolean ab = tables.sees(a, b);
            boolean ac = tables.sees(a, c);
            boolean bc = tables.sees(b, c);
            return (Bits.has(small, 0, a) && (ab || ac))
                    || (Bits.has(small, 0, b) && (ab || bc))
                    || (Bits.has(small, 0, c) && (ac || bc));
        }

        private boolean excludeByTriple(CandidateState state, int a, int b, int c, StepCollector out) {
            int[] candidates = state.candidates;
            int union = candidates[a] | candidates[b] | candidates[c];
            emptiable.clear();
            for (int w = 0; w < words; w++) {
                for (long rest = common[w] & tables.peers[c * words + w]; rest != 0; rest &= rest - 1) {
                    int own = candidates[Bits.lowest(w, rest)];
                    if ((own & ~union) == 0) {
                        emptiable.add(own);
                    }
                }
            }
            if (emptiable.size() == 0) {
                return false;
            }
            int ab = tables.sees(a, b) ? -1 : 0;
            int ac = tables.sees(a, c) ? -1 : 0;
            int bc = tables.sees(b, c) ? -1 : 0;
            int unusedA = candidates[a];
            int unusedB = candidates[b];
            int unusedC = candidates[c];
            for (int xs = candidates[a]; xs != 0; xs &= xs - 1) {
                int x = xs & -xs;
                for (int ys = candidates[b] & ~(x & ab); ys != 0; ys &= ys - 1) {
                    int y = ys & -ys;
                    int zs = candidates[c] & ~(x & ac) & ~(y & bc);
                    for (int i = 0; i < emptiable.size(); i++) {
                        // With one digit left to an excluder, the third cell loses that digit; with none, it loses all.
                        int left = emptiable.get(i) & ~(x | y);
                        zs &= ~((left & ((Integer.bitCount(left) - 2) >> 31)) | ((left - 1) >> 31));
                    }
                    int possible = -zs >> 31;
                    unusedA &= ~(x & possible);
                    unusedB &= ~(y & possible);
                    unusedC &= ~zs;
                }
            }
            if ((unusedA | unusedB | unusedC) == 0) {
                return false;
            }
            StepBuilder step = out.newStep();
            step.cell(a);
            step.cell(b);
            step.cell(c);
            for (int i = 0; i < excluders.size(); i++) {
                if (tables.sees(c, excluders.get(i))) {
                    step.cell(excluders.get(i));
                }
            }
            step.digits(unusedA | unusedB | unusedC);
            step.eliminate(a, unusedA);
            step.eliminate(b, unusedB);
            step.eliminate(c, unusedC);
            return out.report(technique);
        }

        private void list(long[] cells) {
            excluders.clear();
            for (int w = 0; w < words; w++) {
                for (long rest = cells[w]; rest != 0; rest &= rest - 1) {
                    excluders.add(Bits.lowest(w, rest));
                }
            }
        }
    }
}
