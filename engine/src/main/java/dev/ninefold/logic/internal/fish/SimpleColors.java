package dev.ninefold.logic.internal.fish;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.search.ChainLinks;
import dev.ninefold.logic.internal.search.ConjugatePairs;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.FruitlessSearches;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Give the two ends of each conjugate pair of a digit opposite colors. In a connected cluster, all cells of one color
 * hold the digit and none of the other does. A color that sees itself is the false one (a wrap), and a cell that sees
 * both colors loses the digit (a trap).
 */
public record SimpleColors(Technique technique) implements TechniqueDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofPlaces(step.pattern().houses(), step.pattern().digits());
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        Sentence digit = words.digit(step.pattern().digits().getFirst());
        List<List<Integer>> colors = step.pattern().groups();
        List<Integer> losers = Wording.cellsOf(step.eliminations());
        Sentence ending = colors.contains(losers)
                ? format(
                        "As {} see each other, their color is the false one.",
                        words.cells(twoPeers(losers, words.layout())))
                : format("A cell that sees both colors cannot be {}.", digit);
        return Explanation.of(format(
                        "There are only two places for {0} in each of {1}. Color them in turn: the {0}s are either in "
                                + "{2}, or in {3}. {4}",
                        digit,
                        words.houses(step.pattern().houses()),
                        words.cells(colors.get(0)),
                        words.cells(colors.get(1)),
                        ending))
                .with(Explanation.Trait.HAS_ONLY_STRONG_LINKS);
    }

    @Override
    public String idea() {
        return "wherever a digit has only two places in a house, give them opposite colors";
    }

    @Override
    public String nameWithArticle() {
        return "a pattern of " + name();
    }

    private static List<Integer> twoPeers(List<Integer> cells, Layout layout) {
        return cells.stream()
                .flatMap(cell -> cells.stream()
                        .filter(other -> other > cell && layout.sees(cell, other))
                        .map(other -> List.of(cell, other)))
                .findFirst()
                .orElseThrow();
    }

    private final class Search implements Finder {
        private final LayoutTables tables;
        private final ConjugatePairs pairs = new ConjugatePairs();
        private final FruitlessSearches fruitless;
        private final IntList[] colored = {new IntList(), new IntList()};

        /** The cells of the cluster in the order reached, and the end of a pair that led to each but the first. */
        private final IntList cluster = new IntList();

        private final IntList cameBy = new IntList();

        /** For each cell, 0 or 1, or -1 while no cluster has reached it. */
        private final int[] colors;

        Search(LayoutTables tables) {
            this.tables = tables;
            fruitless = new FruitlessSearches(tables.size);
            colors = new int[tables.cellCount];
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            for (int digit = 0; digit < tables.size; digit++) {
                if (fruitless.canSkip(state.digitVersion, digit) || state.fitsTemplates(digit)) {
                    continue;
                }
                pairs.load(state, digit);
                Arrays.fill(colors, -1);
                for (int end = 0; end < pairs.ends(); end++) {
                    if (colors[pairs.cell(end)] < 0 && paintFrom(pairs.cell(end)) && conclude(state, digit, out)) {
                        return;
                    }
                }
                fruitless.searched(state.digitVersion, digit, out);
            }
        }

        /** Returns whether the cluster is more than one pair. */
        private boolean paintFrom(int root) {
            cluster.clear();
            cameBy.clear();
            colored[0].clear();
            colored[1].clear();
            paint(root, 0);
            for (int i = 0; i < cluster.size(); i++) {
                for (int end = 0; end < pairs.ends(); end++) {
                    if (pairs.cell(end) == cluster.get(i) && colors[pairs.partner(end)] < 0) {
                        paint(pairs.partner(end), 1 - colors[cluster.get(i)]);
                        cameBy.add(end);
                    }
                }
            }
            return cluster.size() > 2;
        }

        private void paint(int cell, int color) {
            colors[cell] = color;
            cluster.add(cell);
            colored[color].add(cell);
        }

        private boolean conclude(CandidateState state, int digit, StepCollector out) {
            for (IntList color : colored) {
                StepBuilder step = out.newStep();
                boolean seesItself = false;
                for (int i = 0; i < color.size(); i++) {
                    seesItself |= sees(color.get(i), color);
                    step.eliminate(color.get(i), 1 << digit);
                }
                if (seesItself && report(step, digit, out)) {
                    return true;
                }
            }
            StepBuilder step = out.newStep();
            for (int w = 0; w < tables.words; w++) {
                for (long rest = state.cellsWith[digit * tables.words + w]; rest != 0; rest &= rest - 1) {
                    int cell = Bits.lowest(w, rest);
                    if (sees(cell, colored[0]) && sees(cell, colored[1]) && !isInCluster(cell)) {
                        step.eliminate(cell, 1 << digit);
                    }
                }
            }
            return step.hasEffect() && report(step, digit, out);
        }

        private boolean sees(int cell, IntList others) {
            for (int i = 0; i < others.size(); i++) {
                if (tables.sees(cell, others.get(i))) {
                    return true;
                }
            }
            return false;
        }

        private boolean isInCluster(int cell) {
            return Arrays.stream(cluster.toArray()).anyMatch(member -> member == cell);
        }

        private boolean report(StepBuilder step, int digit, StepCollector out) {
            step.group(colored[0]);
            step.group(colored[1]);
            List<Chain.Link> links = new ArrayList<>();
            for (int end : cameBy.toArray()) {
                step.house(pairs.house(end));
                links.add(ChainLinks.link(fact(pairs.cell(end), digit), fact(pairs.partner(end), digit)));
            }
            step.chains(() -> List.of(new Chain(fact(cluster.get(0), digit), links)));
            return out.report(technique);
        }

        private Chain.Fact fact(int cell, int digit) {
            return tables.fact(cell, digit, colors[cell] == 1);
        }
    }
}
