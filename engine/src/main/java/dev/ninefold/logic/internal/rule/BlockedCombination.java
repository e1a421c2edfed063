package dev.ninefold.logic.internal.rule;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.IntList;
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
import dev.ninefold.logic.internal.part.RuleTables;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A cage cannot have a combination that would leave nothing for a cell, or for another cage, that sees all its blank
 * cells.
 */
public record BlockedCombination(Technique technique) implements TechniqueDefinition {

    /** A cage with more combinations than this is not looked at. */
    private static final int MOST_COMBINATIONS = 12;

    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return Stream.concat(
                premises.ofRules(step), premises.ofCells(step.pattern().groups().getFirst()));
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        Position position = words.position();
        List<RuleUse> rules = step.pattern().rules();
        RuleTables tables = LayoutTables.of(words.layout()).rules();
        int[] own = combinations(tables.partOf(rules.getFirst()), position);
        int cell = step.pattern().groups().getFirst().getFirst();
        int[] theirs = rules.size() == 1
                ? singles(position.candidates(cell))
                : combinations(tables.partOf(rules.getLast()), position);
        return Explanation.of(format(
                        "{}, and its blank cells are {}. They all see {}, which needs {}, and {} would leave it nothing.",
                        PartSteps.claim(rules.getFirst(), words),
                        ways(Arrays.stream(own), words),
                        rules.size() == 1 ? words.cell(cell) : format("the {}", words.rule(rules.getLast())),
                        ways(Arrays.stream(theirs), words),
                        ways(Arrays.stream(own).filter(set -> isBlocked(set, theirs)), words)))
                .with(Explanation.Trait.USES_EVERY_CANDIDATE)
                .with(Explanation.Trait.LIES_ON_ITS_RULE);
    }

    private static int[] combinations(RulePart cage, Position position) {
        return CageCombinations.of(cage, position::candidates, position::digit, MOST_COMBINATIONS)
                .orElseThrow();
    }

    private static Sentence ways(IntStream sets, Wording words) {
        return list(sets.mapToObj(words::combination).toList(), "or");
    }

    /** Each digit of a mask as a set of its own. */
    private static int[] singles(int mask) {
        int[] sets = new int[Integer.bitCount(mask)];
        Arrays.setAll(sets, i -> Integer.expand(1 << i, mask));
        return sets;
    }

    private static boolean isBlocked(int set, int[] others) {
        for (int other : others) {
            if ((set & other) == 0) {
                return false;
            }
        }
        return others.length > 0;
    }

    @Override
    public String idea() {
        return "one way to make the cage's sum would use up what a cell or a cage nearby needs";
    }

    private final class Search implements Finder {
        private final LayoutTables tables;
        private final RulePart[] parts;

        /** For each cage with several blank cells, its combinations; otherwise none. */
        private final int[][] combinations;

        private final int[] listedAt;
        private @Nullable CandidateState listedFor;

        /** The cells that see all blank cells of the cage in hand. */
        private final long[] seeing;

        private final IntList blocker = new IntList();

        Search(LayoutTables tables) {
            this.tables = tables;
            parts = tables.rules().parts;
            combinations = new int[parts.length][];
            listedAt = new int[parts.length];
            seeing = new long[tables.words];
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            listCombinations(state);
            for (int cage = 0; cage < parts.length; cage++) {
                if (combinations[cage].length > 1 && (!out.spend(tables.cellCount) || examine(state, cage, out))) {
                    return;
                }
            }
        }

        @SuppressWarnings("ReferenceEquality") // Another state is another position.
        private void listCombinations(CandidateState state) {
            for (int i = 0; i < parts.length; i++) {
                if (state != listedFor || state.partVersion[i] != listedAt[i]) {
                    listedAt[i] = state.partVersion[i];
                    combinations[i] = state.partBlanks[i] < 2
                            ? new int[0]
                            : CageCombinations.of(
                                            parts[i], cell -> state.candidates[cell], state::digit, MOST_COMBINATIONS)
                                    .orElse(new int[0]);
                }
            }
            listedFor = state;
        }

        /** Returns whether to stop. */
        private boolean examine(CandidateState state, int cage, StepCollector out) {
            Arrays.fill(seeing, -1);
            for (int cell : parts[cage].cells) {
                for (int w = 0; state.digit(cell) == 0 && w < seeing.length; w++) {
                    seeing[w] &= tables.peers[cell * seeing.length + w];
                }
            }
            for (int w = 0; w < seeing.length; w++) {
                for (long rest = seeing[w]; rest != 0; rest &= rest - 1) {
                    int cell = Bits.lowest(w, rest);
                    blocker.clear();
                    blocker.add(cell);
                    if (tryBlocker(state, cage, singles(state.candidates[cell]), null, out)) {
                        return true;
                    }
                }
            }
            for (int other = 0; other < parts.length; other++) {
                if (combinations[other].length > 0
                        && listBlanksIfSeeing(state, parts[other])
                        && tryBlocker(state, cage, combinations[other], parts[other], out)) {
                    return true;
                }
            }
            return false;
        }

        private boolean listBlanksIfSeeing(CandidateState state, RulePart other) {
            blocker.clear();
            for (int cell : other.cells) {
                if (state.digit(cell) == 0) {
                    if (!Bits.has(seeing, 0, cell)) {
                        return false;
                    }
                    blocker.add(cell);
                }
            }
            return true;
        }

        private boolean tryBlocker(
                CandidateState state, int cage, int[] needs, @Nullable RulePart other, StepCollector out) {
            boolean any = false;
            for (int set : combinations[cage]) {
                any |= isBlocked(set, needs);
            }
            if (!any) {
                return false;
            }
            RulePart part = parts[cage];
            int[] kept = keptBy(
                    state,
                    part,
                    Arrays.stream(combinations[cage])
                            .filter(set -> !isBlocked(set, needs))
                            .toArray());
            StepBuilder step = out.newStep();
            for (int spot = 0; spot < kept.length; spot++) {
                step.eliminate(part.cells[spot], ~kept[spot]);
                step.cell(part.cells[spot]);
            }
            step.group(blocker);
            step.rules(() -> other == null ? List.of(part.use()) : List.of(part.use(), other.use()));
            return out.report(technique);
        }

        /** What some combinations leave in each cell of a cage, between them. */
        private static int[] keptBy(CandidateState state, RulePart cage, int[] sets) {
            int[] kept = new int[cage.cells.length];
            for (int set : sets) {
                int[] masks = state.load(cage, new int[kept.length]);
                Arrays.setAll(masks, spot -> state.digit(cage.cells[spot]) == 0 ? masks[spot] & set : masks[spot]);
                int[] left = cage.narrowed(masks);
                Arrays.setAll(kept, spot -> kept[spot] | left[spot]);
            }
            return kept;
        }
    }
}
