package dev.ninefold.logic.internal.als;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.search.CellSelections;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.FruitlessSearches;
import dev.ninefold.logic.internal.search.ShortestProofs;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import dev.ninefold.logic.internal.state.LayoutTables.Overlap;
import java.util.List;
import java.util.stream.Stream;

/**
 * Some cells where two houses cross have at least two digits more than they can hold. Partner cells in each house take
 * up the surplus, and no digit of the crossing is among the partners on both sides. Then each digit can stand only once
 * in the crossing and its own side, and there are just enough digits for the cells, so every one of them does.
 *
 * <p>In the extended form partners bring digits of their own, each with one more cell.
 */
public record SueDeCoq(Technique technique) implements TechniqueDefinition {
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
        List<House> houses = step.pattern().houses();
        List<List<Integer>> groups = step.pattern().groups();
        int first = words.union(groups.get(1));
        int second = words.union(groups.get(2));
        int neither = words.union(groups.get(0)) & ~first & ~second;
        return Explanation.of(format(
                        "The cells {} lie in both {} and {}. Together with {} they can hold {} only once, and together "
                                + "with {} they can hold {} only once{}. That is just enough to fill all these cells, so "
                                + "each digit is used, and the rest of its house cannot have it.",
                        words.cells(groups.get(0)),
                        houses.get(0).phrase(),
                        houses.get(1).phrase(),
                        words.cells(groups.get(1)),
                        words.digits(first),
                        words.cells(groups.get(2)),
                        words.digits(second),
                        neither == 0 ? Sentence.EMPTY : format("; they can also hold {} once", words.digits(neither))))
                .pointingAt(houses);
    }

    @Override
    public String idea() {
        return "cells where two houses cross share just enough digits with some partners in each house";
    }

    @Override
    public String name() {
        return "Sue de Coq";
    }

    private final class Search implements Finder {
        private record Part(int house, int spots, int digits) {}

        private final LayoutTables tables;
        private final int rating = technique.baseRating().tenths();
        private final CellSelections crossings = new CellSelections();
        private final CellSelections here = new CellSelections();
        private final CellSelections there = new CellSelections();

        /** The selections of {@link #there} that take up some of the surplus, but not all. */
        private final IntList useful = new IntList();

        private final FruitlessSearches fruitless;

        Search(LayoutTables tables) {
            this.tables = tables;
            fruitless = new FruitlessSearches(tables.houseCount);
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            ShortestProofs found = new ShortestProofs(technique, out);
            for (int house = 0; house < tables.houseCount; house++) {
                for (Overlap overlap : tables.overlaps[house]) {
                    if (overlap.other() < house
                            || (fruitless.canSkip(state.houseVersion, house)
                                    && fruitless.canSkip(state.houseVersion, overlap.other()))) {
                        continue;
                    }
                    crossings.list(state, house, state.blank[house] & overlap.here(), out);
                    for (int i = 0; i < crossings.count() && !out.isExhausted(); i++) {
                        int cells = Integer.bitCount(crossings.spots(i));
                        if (cells >= 2 && Integer.bitCount(crossings.digits(i)) >= cells + 2) {
                            Part crossing = new Part(house, crossings.spots(i), crossings.digits(i));
                            findPartners(state, crossing, overlap.other(), found, out);
                        }
                    }
                }
            }
            found.finish();
            for (int house = 0; house < tables.houseCount; house++) {
                fruitless.searched(state.houseVersion, house, out);
            }
        }

        private void findPartners(
                CandidateState state, Part crossing, int other, ShortestProofs found, StepCollector out) {
            int house = crossing.house();
            int digits = crossing.digits();
            int surplus = Integer.bitCount(digits) - Integer.bitCount(crossing.spots());
            there.list(state, other, state.blank[other] & ~spotsIn(other, crossing), out);
            useful.clear();
            for (int j = 0; j < there.count(); j++) {
                if (isUseful(there, j, digits, surplus)) {
                    useful.add(j);
                }
            }
            if (useful.size() == 0) {
                return;
            }
            here.list(state, house, state.blank[house] & ~crossing.spots(), out);
            for (int i = 0; i < here.count(); i++) {
                if (!isUseful(here, i, digits, surplus) || !out.spend(useful.size())) {
                    continue;
                }
                int taken = takenUp(here, i, digits);
                for (int k = 0; k < useful.size(); k++) {
                    int j = useful.get(k);
                    if ((here.digits(i) & there.digits(j) & digits) != 0
                            || taken + takenUp(there, j, digits) != surplus) {
                        continue;
                    }
                    Part first = new Part(house, here.spots(i), here.digits(i));
                    Part second = new Part(other, there.spots(j), there.digits(j));
                    int cells = Integer.bitCount(crossing.spots() | first.spots()) + Integer.bitCount(second.spots());
                    if ((spotsIn(other, first) & second.spots()) == 0 && out.wouldKeep(rating, cells)) {
                        found.offer(rating, cells, step -> {
                            step.group(house, crossing.spots());
                            describeSide(crossing, first, second, step);
                            describeSide(crossing, second, first, step);
                        });
                    }
                }
            }
        }

        /** Whether partners take up part of the surplus, and leave the other side enough digits for the rest. */
        private static boolean isUseful(CellSelections partners, int selection, int digits, int surplus) {
            int taken = takenUp(partners, selection, digits);
            return taken >= 1
                    && taken < surplus
                    && Integer.bitCount(digits & ~partners.digits(selection)) >= surplus - taken;
        }

        /** How many digits of the crossing some partners must hold. */
        private static int takenUp(CellSelections partners, int selection, int digits) {
            return Integer.bitCount(partners.spots(selection)) - Integer.bitCount(partners.digits(selection) & ~digits);
        }

        private void describeSide(Part crossing, Part side, Part opposite, StepBuilder step) {
            int digits = side.digits() | (crossing.digits() & ~opposite.digits());
            int rest = ((1 << tables.size) - 1) & ~side.spots() & ~spotsIn(side.house(), crossing);
            step.eliminate(side.house(), rest, digits);
            step.group(side.house(), side.spots());
            step.house(side.house());
            step.digits(digits);
        }

        private int spotsIn(int house, Part part) {
            int spots = 0;
            for (int rest = part.spots(); rest != 0; rest &= rest - 1) {
                spots |= tables.spot(house, tables.cellsOf[part.house()][Bits.lowest(rest)]);
            }
            return spots;
        }
    }
}
