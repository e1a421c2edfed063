package dev.ninefold.logic.internal.fish;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Sentence;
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
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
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
                ending));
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
        private final FruitlessSearches fruitless;

        Search(LayoutTables tables) {
            this.tables = tables;
            fruitless = new FruitlessSearches(tables.size);
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            for (int digit = 0; digit < tables.size; digit++) {
                if (fruitless.canSkip(state.digitVersion, digit) || state.fitsTemplates(digit)) {
                    continue;
                }
                for (ColorCluster cluster : ColorCluster.all(state, digit)) {
                    if (cluster.isMoreThanAPair() && conclude(cluster, out)) {
                        return;
                    }
                }
                fruitless.searched(state.digitVersion, digit, out);
            }
        }

        private boolean conclude(ColorCluster cluster, StepCollector out) {
            for (int color = 0; color < 2; color++) {
                if (cluster.sees(color, cluster, color)) {
                    StepBuilder step = out.newStep();
                    cluster.eliminate(color, step);
                    if (report(step, cluster, out)) {
                        return true;
                    }
                }
            }
            StepBuilder step = out.newStep();
            cluster.eliminateSeeing(0, cluster, 1, step);
            return step.hasEffect() && report(step, cluster, out);
        }

        private boolean report(StepBuilder step, ColorCluster cluster, StepCollector out) {
            cluster.describe(0, step);
            step.chains(cluster::strongLinks);
            return out.report(technique);
        }
    }
}
