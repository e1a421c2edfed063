package dev.ninefold.logic.internal.uniqueness;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.Sentence;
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
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A rectangle with no given in it must not end up with two digits alone, even if some corners are filled already.
 *
 * <pre>
 *   type 1:  a --- b      type 2:  a --- b
 *            |     |               |     |
 *            b --- not a          bc --- ac     one of these two is c
 * </pre>
 */
public record AvoidableRectangle(Technique technique) implements TechniqueDefinition {

    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        List<Integer> corners = step.pattern().cells();
        return premises.ofCells(
                step.pattern().type() == 1 ? List.of(corners.get(0), corners.get(1), corners.get(3)) : corners);
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        DeadlyPattern deadly = new DeadlyPattern(step, words);
        List<Integer> open = deadly.cells().stream()
                .filter(cell -> words.position().digit(cell) == 0)
                .toList();
        Sentence lost = words.digits(Wording.digitsOf(step.eliminations()));
        Sentence wayOut = step.pattern().type() == 1
                ? format("The last of them would complete that pattern with {}.", lost)
                : deadly.oneHolds(open, lost);
        return Explanation.of(
                format("{} That holds for the filled cells too, as none is a given. {}", deadly.swap(), wayOut));
    }

    @Override
    public String idea() {
        return "four cells without a given cannot end up with only two digits, or the puzzle would have two solutions";
    }

    private final class Search implements Finder {

        private final LayoutTables tables;
        private final Rectangle rectangle;
        private final int[] corners;
        private final IntList neighbours = new IntList();

        Search(LayoutTables tables) {
            this.tables = tables;
            rectangle = new Rectangle(tables);
            corners = rectangle.corners;
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            for (int cell = 0; cell < tables.cellCount && state.proper && tables.onlyFullHouses; cell++) {
                if (state.digit(cell) != 0 && !state.isGiven(cell) && findAt(state, cell, out)) {
                    return;
                }
            }
        }

        /** Corners 0 and 1 are filled. */
        private boolean findAt(CandidateState state, int first, StepCollector out) {
            listNeighbours(state, first);
            out.spend(neighbours.size());
            corners[0] = first;
            for (int i = 0; i < neighbours.size(); i++) {
                corners[1] = neighbours.get(i);
                for (int j = 0; j < neighbours.size() && state.digit(corners[1]) != 0; j++) {
                    corners[3] = neighbours.get(j);
                    if ((state.possible(corners[3]) & state.possible(corners[1])) != 0 && examine(state, out)) {
                        return true;
                    }
                }
            }
            return false;
        }

        private void listNeighbours(CandidateState state, int first) {
            neighbours.clear();
            for (int w = 0; w < tables.words; w++) {
                for (long rest = tables.peers[first * tables.words + w]; rest != 0; rest &= rest - 1) {
                    int cell = Bits.lowest(w, rest);
                    if (Integer.bitCount(state.candidates[cell]) <= 2
                            && !state.isGiven(cell)
                            && rectangle.areInLine(first, cell)) {
                        neighbours.add(cell);
                    }
                }
            }
        }

        private boolean examine(CandidateState state, StepCollector out) {
            int a = state.possible(corners[0]);
            int b = state.possible(corners[1]);
            corners[2] = rectangle.fourthCorner();
            if (corners[2] < 0 || (state.candidates[corners[2]] & a) == 0) {
                return false;
            }
            int extra = state.candidates[corners[3]] & ~b;
            int type = state.digit(corners[3]) != 0 ? 1 : 2;
            // Each rectangle is met from two sides, and reported from one.
            boolean fits = type == 1
                    ? corners[1] < corners[3]
                    : corners[0] < corners[1] && extra != 0 && state.candidates[corners[2]] == (a | extra);
            if (!fits
                    || IntStream.of(corners).anyMatch(cell -> (state.allowedAtStart(cell) & (a | b)) != (a | b))
                    || !rectangle.allowsSwap(a | b)) {
                return false;
            }
            StepBuilder step = out.newStep();
            IntStream.of(corners).forEach(step::cell);
            step.digits(a | b);
            step.type(type);
            if (type == 1) {
                step.eliminate(corners[2], a);
            } else {
                IntList open = new IntList();
                open.add(corners[2]);
                open.add(corners[3]);
                step.eliminateSeenBy(open, Bits.lowest(extra));
            }
            return out.report(technique);
        }
    }
}
