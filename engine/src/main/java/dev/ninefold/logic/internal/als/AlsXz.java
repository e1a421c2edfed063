package dev.ninefold.logic.internal.als;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.ExactlyOne;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.graph.ChainRating;
import dev.ninefold.logic.internal.search.AlmostLockedSets;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.ShortestProofs;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * An almost locked set is n cells of a house with n + 1 digits: it goes without exactly one of them. A digit x is
 * <em>restricted</em> between two such sets if all its places in one see all its places in the other. One set then goes
 * without x, so any other digit z of both stands in one of them.
 *
 * <p>With two restricted digits each set goes without one of those, and holds all its other digits.
 */
public record AlsXz(Technique technique) implements TechniqueDefinition {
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
        List<Integer> first = step.pattern().groups().get(0);
        List<Integer> second = step.pattern().groups().get(1);
        int restricted = DigitMasks.of(DigitMasks.digits(words.union(first) & words.union(second)).stream()
                .filter(digit -> isRestricted(digit, first, second, words.position()))
                .toList());
        int lost = Wording.digitsOf(step.eliminations());
        Sentence ending = Integer.bitCount(restricted) > 1
                ? format(
                        "Only one set can hold each of {}, as their places see each other. So each set holds one of "
                                + "those and all its other digits, and a cell that sees all places of such a digit "
                                + "cannot have it.",
                        words.digits(restricted))
                : format(
                        "Their {0}s all see each other, so one set goes without {0} and holds all its other digits. So "
                                + "a cell that sees every {1} of both sets cannot be {2}.",
                        words.digits(restricted),
                        words.digits(lost, "or every"),
                        Integer.bitCount(lost) == 1 ? words.digits(lost) : format("that digit"));
        return Explanation.of(format(
                        "Two sets each have one digit too many: {} ({}), and {} ({}). {}",
                        words.cells(first),
                        words.digits(words.union(first)),
                        words.cells(second),
                        words.digits(words.union(second)),
                        ending))
                .pointingAt(step.pattern().houses());
    }

    @Override
    public String idea() {
        return "two sets of cells each have one digit too many, and they cannot both hold a digit that they share";
    }

    @Override
    public String name() {
        return "ALS-XZ";
    }

    private static boolean isRestricted(int digit, List<Integer> first, List<Integer> second, Position position) {
        Predicate<Integer> holds = cell -> ExactlyOne.isOpen(new Candidate(cell, digit), position);
        return first.stream()
                .filter(holds)
                .allMatch(cell -> second.stream()
                        .filter(holds)
                        .allMatch(other -> position.layout().sees(cell, other)));
    }

    private final class Search implements Finder {
        /** What a set takes beside its words. */
        private static final int BYTES_PER_SET = 80;

        private final LayoutTables tables;
        private final int words;
        private final AlmostLockedSets lister = new AlmostLockedSets();

        Search(LayoutTables tables) {
            this.tables = tables;
            words = tables.words;
        }

        private static final class Als {
            final int house;
            final int spots;
            final int digits;

            /** For each of its digits in turn, the set of the cells that have it and see all its places in this set. */
            final long[] seenBy;

            /** In the same order, the sets of those places. */
            final long[] holders;

            /** The digits for which there is such a cell. The others can be neither x nor z. */
            int digitsSeen;

            Als(int house, int spots, int digits, int words) {
                this.house = house;
                this.spots = spots;
                this.digits = digits;
                holders = new long[Integer.bitCount(digits) * words];
                seenBy = new long[holders.length];
            }

            /** How many of its digits come before the lowest of a mask. */
            int rank(int mask) {
                return Integer.bitCount(digits & (Integer.lowestOneBit(mask) - 1));
            }
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            List<Als> sets = list(state, out);
            ShortestProofs found = new ShortestProofs(technique, out);
            for (int i = 1; i < sets.size() && out.spend(i); i++) {
                Als second = sets.get(i);
                for (int j = 0; j < i; j++) {
                    Als first = sets.get(j);
                    int shared = first.digitsSeen & second.digitsSeen;
                    if ((shared & (shared - 1)) == 0 || first.house == second.house) {
                        continue;
                    }
                    int length = 2 * (Integer.bitCount(first.spots) + Integer.bitCount(second.spots));
                    int rating = ChainRating.rating(technique, length);
                    int restricted = out.wouldKeep(rating, length) ? restricted(first, second, shared) : 0;
                    if (restricted != 0 && mayEliminate(first, second, shared, restricted)) {
                        found.offer(rating, length, step -> describe(first, second, restricted, step));
                    }
                }
            }
            found.finish();
        }

        private List<Als> list(CandidateState state, StepCollector out) {
            List<Als> sets = new ArrayList<>();
            lister.forEach(state, out, (house, spots, digits) -> {
                Als set = fillIn(state, new Als(house, spots, digits, words));
                out.memory().add(BYTES_PER_SET + 2L * Long.BYTES * set.holders.length);
                sets.add(set);
            });
            return sets;
        }

        private Als fillIn(CandidateState state, Als set) {
            for (int digits = set.digits; digits != 0; digits &= digits - 1) {
                int digit = Bits.lowest(digits);
                int at = set.rank(digits) * words;
                System.arraycopy(state.cellsWith, digit * words, set.seenBy, at, words);
                for (int rest = set.spots & state.places(set.house, digit); rest != 0; rest &= rest - 1) {
                    int cell = tables.cellsOf[set.house][Bits.lowest(rest)];
                    Bits.add(set.holders, at, cell);
                    for (int w = 0; w < words; w++) {
                        set.seenBy[at + w] &= tables.peers[cell * words + w];
                    }
                }
                for (int w = 0; w < words; w++) {
                    set.digitsSeen |= set.seenBy[at + w] == 0 ? 0 : 1 << digit;
                }
            }
            return set;
        }

        /** No cell sees itself, so a digit in a cell of both sets is never restricted. */
        private int restricted(Als first, Als second, int shared) {
            int restricted = 0;
            for (int rest = shared; rest != 0; rest &= rest - 1) {
                long free = 0;
                for (int w = 0, here = first.rank(rest) * words, there = second.rank(rest) * words; w < words; w++) {
                    free |= second.holders[there + w] & ~first.seenBy[here + w];
                }
                restricted |= free == 0 ? Integer.lowestOneBit(rest) : 0;
            }
            return restricted;
        }

        private boolean mayEliminate(Als first, Als second, int shared, int restricted) {
            long targets = 0;
            for (int rest = shared & ~restricted; rest != 0; rest &= rest - 1) {
                for (int w = 0, here = first.rank(rest) * words, there = second.rank(rest) * words; w < words; w++) {
                    targets |= first.seenBy[here + w] & second.seenBy[there + w];
                }
            }
            return targets != 0 || Integer.bitCount(restricted) > 1;
        }

        private void describe(Als first, Als second, int restricted, StepBuilder step) {
            int shared = first.digits & second.digits;
            if (Integer.bitCount(restricted) == 1) {
                eliminate(first, second, shared & ~restricted, step);
            } else {
                eliminate(first, second, restricted, step);
                eliminate(first, first, first.digits & ~restricted, step);
                eliminate(second, second, second.digits & ~restricted, step);
            }
            if (step.hasEffect()) {
                for (Als set : List.of(first, second)) {
                    step.group(set.house, set.spots);
                    step.house(set.house);
                    step.digits(set.digits);
                }
            }
        }

        private void eliminate(Als first, Als second, int digits, StepBuilder step) {
            for (int rest = digits; rest != 0; rest &= rest - 1) {
                for (int w = 0, here = first.rank(rest) * words, there = second.rank(rest) * words; w < words; w++) {
                    for (long cells = first.seenBy[here + w] & second.seenBy[there + w];
                            cells != 0;
                            cells &= cells - 1) {
                        step.eliminate(Bits.lowest(w, cells), Integer.lowestOneBit(rest));
                    }
                }
            }
        }
    }
}
