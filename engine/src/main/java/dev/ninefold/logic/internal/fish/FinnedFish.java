package dev.ninefold.logic.internal.fish;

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
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.FruitlessSearches;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A {@link Fish} but for some extra places in its base lines, the <em>fins</em>. Either a fin holds the digit or the
 * fish is real, so the fish's targets that see every fin still lose it. Sashimi fish, which would fall apart without
 * their fins, need no rule of their own.
 *
 * <p>The search starts from the <em>target</em>, a cell that would lose the digit. The places that it sees may be fins;
 * the rest must fit in the other covers.
 */
public record FinnedFish(Technique technique, int size) implements TechniqueDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofPlaces(
                step.pattern().houses().subList(0, size), step.pattern().digits());
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        List<House> houses = step.pattern().houses();
        Sentence digit = words.digit(step.pattern().digits().getFirst());
        List<House> bases = houses.subList(0, size);
        List<Integer> fins = step.pattern().groups().getFirst();
        boolean one = fins.size() == 1;
        return Explanation.of(format(
                        "Unless {3} is {0}, the {0}s of {1} can only be in {2}, one in each. So any other cell of {2} "
                                + "that sees {4} cannot be {0}.",
                        digit,
                        words.houses(bases),
                        words.houses(houses.subList(size, houses.size())),
                        format(one ? "the fin {}" : "one of the fins {}", words.cells(fins)),
                        format(one ? "the fin" : "every fin")))
                .pointingAt(bases);
    }

    @Override
    public String idea() {
        return Fish.IDEA;
    }

    private final class Search implements Finder {
        private final LayoutTables tables;

        private final List<FishLines> orientations;
        private final FruitlessSearches fruitless;
        private final IntList fins = new IntList();

        /** For each base line, the covers that have the digit there, and those where the target does not see it. */
        private final int[] places;

        private final int[] unseen;

        /** By base line and cover, the cell of each of those places. */
        private final int[][] cells;

        /** The set of those cells, and for each its base line and its cover as a bit. */
        private final long[] held;

        private final int[] lineOf;
        private final int[] coverOf;

        private int digit;
        private int target;
        private int targetCover;

        Search(LayoutTables tables) {
            this.tables = tables;

            orientations = FishLines.of(tables);
            fruitless = new FruitlessSearches(tables.size);
            places = new int[tables.size];
            unseen = new int[tables.size];
            cells = new int[tables.size][tables.size];
            held = new long[tables.words];
            lineOf = new int[tables.cellCount];
            coverOf = new int[tables.cellCount];
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            for (digit = 0; digit < tables.size; digit++) {
                if (fruitless.canSkip(state.digitVersion, digit) || state.fitsTemplates(digit)) {
                    continue;
                }
                for (FishLines fishLines : orientations) {
                    if (findIn(state, fishLines, out)) {
                        return;
                    }
                }
                fruitless.searched(state.digitVersion, digit, out);
            }
        }

        private boolean findIn(CandidateState state, FishLines fishLines, StepCollector out) {
            int lines = 0;
            Arrays.fill(held, 0);
            for (int line = 0; line < places.length; line++) {
                int base = fishLines.bases[line];
                places[line] = 0;
                for (int rest = state.places(base, digit); rest != 0; rest &= rest - 1) {
                    int cover = fishLines.coversOf(line, Integer.lowestOneBit(rest));
                    places[line] |= cover;
                    int cell = tables.cellsOf[base][Bits.lowest(rest)];
                    cells[line][Bits.lowest(cover)] = cell;
                    Bits.add(held, 0, cell);
                    lineOf[cell] = line;
                    coverOf[cell] = cover;
                }
                lines |= Integer.bitCount(places[line]) > 1 ? 1 << line : 0;
            }
            for (int line = 0; line < places.length; line++) {
                for (int rest = places[line]; rest != 0; rest &= rest - 1) {
                    target = cells[line][Bits.lowest(rest)];
                    targetCover = Integer.lowestOneBit(rest);
                    int usable = lookFromTarget(lines & ~(1 << line));
                    if (!out.spend(1) || chooseBases(fishLines, usable, 0, targetCover, 0, out)) {
                        return true;
                    }
                }
            }
            return false;
        }

        /** Fills {@link #unseen}, and returns the lines that could be bases: none if there could be no fin. */
        private int lookFromTarget(int lines) {
            System.arraycopy(places, 0, unseen, 0, places.length);
            int finned = 0;
            for (int w = 0; w < held.length; w++) {
                for (long rest = held[w] & tables.peers[target * held.length + w]; rest != 0; rest &= rest - 1) {
                    int cell = Bits.lowest(w, rest);
                    unseen[lineOf[cell]] &= ~coverOf[cell];
                    finned |= coverOf[cell] == targetCover ? 0 : 1 << lineOf[cell];
                }
            }
            int usable = 0;
            for (int rest = (lines & finned) == 0 ? 0 : lines; rest != 0; rest &= rest - 1) {
                usable |= Integer.bitCount(unseen[Bits.lowest(rest)]) < size ? Integer.lowestOneBit(rest) : 0;
            }
            return (usable & finned) == 0 ? 0 : usable;
        }

        private boolean chooseBases(
                FishLines fishLines, int lines, int bases, int covers, int union, StepCollector out) {
            if (Integer.bitCount(bases) == size) {
                return (union & targetCover) != 0 && chooseCovers(fishLines, bases, covers, union & ~covers, out);
            }
            for (int rest = lines; rest != 0; rest &= rest - 1) {
                int line = Bits.lowest(rest);
                int wider = covers | unseen[line];
                if (Integer.bitCount(wider) <= size
                        && chooseBases(
                                fishLines, rest & (rest - 1), bases | 1 << line, wider, union | places[line], out)) {
                    return true;
                }
            }
            return false;
        }

        /** Makes up the number of covers from lines in which the target sees every place. */
        private boolean chooseCovers(FishLines fishLines, int bases, int covers, int spare, StepCollector out) {
            if (Integer.bitCount(covers) == size) {
                return report(fishLines, bases, covers, out);
            }
            for (int rest = spare; rest != 0; rest &= rest - 1) {
                if (chooseCovers(fishLines, bases, covers | Integer.lowestOneBit(rest), rest & (rest - 1), out)) {
                    return true;
                }
            }
            return false;
        }

        private boolean report(FishLines fishLines, int bases, int covers, StepCollector out) {
            fins.clear();
            StepBuilder step = out.newStep();
            for (int lines = bases; lines != 0; lines &= lines - 1) {
                int line = Bits.lowest(lines);
                step.house(fishLines.bases[line]);
                for (int rest = places[line] & covers; rest != 0; rest &= rest - 1) {
                    step.cell(cells[line][Bits.lowest(rest)]);
                }
                for (int rest = places[line] & ~covers; rest != 0; rest &= rest - 1) {
                    fins.add(cells[line][Bits.lowest(rest)]);
                }
            }
            for (int line = 0; line < places.length && fins.size() > 0; line++) {
                for (int rest = (bases >> line & 1) == 0 ? places[line] & covers : 0; rest != 0; rest &= rest - 1) {
                    int cell = cells[line][Bits.lowest(rest)];
                    if (!seesEveryFin(cell)) {
                        continue;
                    }
                    if (!step.hasEffect() && cell != target) {
                        // Each fish is reported once, from its first target.
                        return false;
                    }
                    step.eliminate(cell, 1 << digit);
                }
            }
            for (int rest = covers; rest != 0; rest &= rest - 1) {
                step.house(fishLines.covers[Bits.lowest(rest)]);
            }
            step.group(fins);
            step.digits(1 << digit);
            return out.report(technique);
        }

        private boolean seesEveryFin(int cell) {
            for (int i = 0; i < fins.size(); i++) {
                if (!tables.sees(cell, fins.get(i))) {
                    return false;
                }
            }
            return true;
        }
    }
}
