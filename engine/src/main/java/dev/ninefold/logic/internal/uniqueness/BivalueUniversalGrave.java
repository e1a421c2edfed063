package dev.ninefold.logic.internal.uniqueness;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.ExactlyOne;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.search.SubsetSearch;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The bivalue universal grave, types 1 to 4. If every blank cell had two candidates, and every digit two places in each
 * house that lacks it, then the candidates that one solution leaves over would be another. So in a proper puzzle one of
 * the <em>extra</em> candidates, those that stand in the way of that pattern, is true.
 */
public record BivalueUniversalGrave(Technique technique) implements TechniqueDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofCells(IntStream.range(0, premises.position().layout().cellCount())
                .boxed()
                .toList());
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        DeadlyPattern deadly = new DeadlyPattern(step, words);
        List<Integer> roof = deadly.cells();
        int extras = DigitMasks.of(step.pattern().digits());
        Position position = words.position();
        Sentence wayOut = switch (step.pattern().type()) {
            case 1 -> format("So {} is {}.", words.cells(roof), words.digits(extras, "or"));
            case 2 -> deadly.oneHolds(roof, words.digits(extras));
            case 3 -> format("So one of those is true. {}", deadly.subsetWith(extras));
            default ->
                format(
                        "So one of the two cells takes its extra digit, and the other the {} of {}, which has no "
                                + "other place.",
                        words.digits(position.candidates(roof.get(0)) & position.candidates(roof.get(1)) & ~extras),
                        step.pattern().houses().getFirst().phrase());
        };
        List<Sentence> named = roof.stream()
                .map(cell -> format("the {} in {}", words.digits(extrasOf(cell, extras, position)), words.cell(cell)))
                .toList();
        return deadly.explanation(format(
                "Without {}, every empty cell would have two candidates and every digit two places in a house, and "
                        + "such a grid never has just one solution. {}",
                list(named, "and"),
                wayOut));
    }

    @Override
    public String idea() {
        return "nearly every empty cell has two candidates, and one of the extra ones must be true";
    }

    @Override
    public String name() {
        return "bivalue universal grave";
    }

    /** Those of some digits that have more than two places in each of a cell's houses. */
    private static int extrasOf(int cell, int digits, Position position) {
        ExactlyOne.Index sets = ExactlyOne.Index.of(position.layout());
        return DigitMasks.of(DigitMasks.digits(position.candidates(cell) & digits).stream()
                .filter(digit -> sets.housesOf(cell).stream()
                        .allMatch(house ->
                                sets.ofHouse(house, digit).open(position).size() > 2))
                .toList());
    }

    private final class Search implements Finder {
        private static final int OTHER_TYPES = 57;

        private final LayoutTables tables;
        private final int[] extras;
        private final IntList roof = new IntList();
        private final SubsetSearch subsets = new SubsetSearch();

        Search(LayoutTables tables) {
            this.tables = tables;
            extras = new int[tables.cellCount];
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            if (!state.proper
                    || !tables.onlyFullHouses
                    || !findExtras(state)
                    || !isGrave(state)
                    || hasBlankOnRule(state)) {
                return;
            }
            int all = 0;
            for (int i = 0; i < roof.size(); i++) {
                all |= extras[roof.get(i)];
            }
            if (roof.size() == 1) {
                describe(1, all, out).eliminate(roof.get(0), ~all);
                out.report(technique);
                return;
            }
            if (Integer.bitCount(all) == 1) {
                describe(2, all, out).eliminateSeenBy(roof, Bits.lowest(all));
                out.offer(technique, OTHER_TYPES, 0);
            }
            for (int house : tables.housesOf[roof.get(0)]) {
                int spots = 0;
                for (int i = 0; i < roof.size(); i++) {
                    spots |= tables.spot(house, roof.get(i));
                }
                if (Integer.bitCount(spots) == roof.size()) {
                    confinedToRoof(state, house, all, out);
                    nakedWithRoof(state, house, state.blank[house] & ~spots, all, out);
                }
            }
        }

        /** An extra has more than two places in each of its houses. Returns whether each cell's could be told. */
        private boolean findExtras(CandidateState state) {
            roof.clear();
            for (int cell = 0; cell < extras.length; cell++) {
                int own = state.candidates[cell];
                int wanted = Integer.bitCount(own) - 2;
                extras[cell] = 0;
                if (own == 0 || wanted == 0) {
                    continue;
                }
                int possible = 0;
                for (int rest = own; rest != 0; rest &= rest - 1) {
                    possible |= isCrowded(state, cell, Bits.lowest(rest)) ? Integer.lowestOneBit(rest) : 0;
                }
                extras[cell] = Integer.bitCount(possible) > wanted ? forcedExtras(state, cell, possible) : possible;
                if (Integer.bitCount(extras[cell]) != wanted) {
                    return false;
                }
                roof.add(cell);
            }
            return roof.size() > 0;
        }

        private boolean isCrowded(CandidateState state, int cell, int digit) {
            for (int house : tables.housesOf[cell]) {
                if (Integer.bitCount(state.places(house, digit)) <= 2) {
                    return false;
                }
            }
            return true;
        }

        /** The digits that, in some house, no other cell could give up. */
        private int forcedExtras(CandidateState state, int cell, int possible) {
            int forced = 0;
            for (int house : tables.housesOf[cell]) {
                int elsewhere = 0;
                for (int other : tables.cellsOf[house]) {
                    if (other != cell && Integer.bitCount(state.candidates[other]) > 2) {
                        elsewhere |= state.candidates[other];
                    }
                }
                forced |= possible & ~elsewhere;
            }
            return forced;
        }

        /** The other solution would differ in every blank cell. */
        private boolean hasBlankOnRule(CandidateState state) {
            return tables.hasRules()
                    && IntStream.range(0, tables.cellCount)
                            .anyMatch(cell ->
                                    state.digit(cell) == 0 && !tables.rules().isFree(cell));
        }

        private boolean isGrave(CandidateState state) {
            for (int house = 0; house < tables.houseCount; house++) {
                int once = 0;
                int twice = 0;
                for (int cell : tables.cellsOf[house]) {
                    int kept = state.candidates[cell] & ~extras[cell];
                    if ((twice & kept) != 0) {
                        return false;
                    }
                    twice |= once & kept;
                    once |= kept;
                }
                if (twice != state.missing[house]) {
                    return false;
                }
            }
            return true;
        }

        /**
         * Type 4: of two roof cells, one holds a digit that has no other place in their house, and the other an extra.
         */
        private void confinedToRoof(CandidateState state, int house, int all, StepCollector out) {
            int shared = state.candidates[roof.get(0)] & state.candidates[roof.get(1)] & ~all;
            if (roof.size() == 2 && Integer.bitCount(shared) == 1) {
                StepBuilder step = describe(4, all, out);
                step.house(house);
                step.eliminate(roof.get(0), ~(shared | extras[roof.get(0)]));
                step.eliminate(roof.get(1), ~(shared | extras[roof.get(1)]));
                out.offer(technique, OTHER_TYPES, 1);
            }
        }

        /** Type 3: the roof acts as one cell with the extras as its candidates, in a naked subset. */
        private void nakedWithRoof(CandidateState state, int house, int others, int all, StepCollector out) {
            for (int size = 2; Integer.bitCount(all) > 1 && size <= Integer.bitCount(others); size++) {
                for (int i = 0, found = subsets.nakedWith(state, house, others, all, size, out); i < found; i++) {
                    StepBuilder step = describe(3, all, out);
                    step.house(house);
                    step.group(house, subsets.members(i));
                    step.eliminate(house, others & ~subsets.members(i), subsets.union(i));
                    out.offer(technique, OTHER_TYPES + size - 1, 2);
                }
            }
        }

        private StepBuilder describe(int type, int all, StepCollector out) {
            StepBuilder step = out.newStep();
            step.type(type);
            step.digits(all);
            for (int i = 0; i < roof.size(); i++) {
                step.cell(roof.get(i));
            }
            return step;
        }
    }
}
