package dev.ninefold.logic.internal.fish;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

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
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.List;
import java.util.stream.Stream;

/**
 * Two {@linkplain ColorCluster clusters} of one digit. If a color of one sees a color of the other, one of their two
 * opposites is true, and a cell that sees both of those loses the digit. A color that sees both colors of the other
 * cluster is false.
 */
public record MultiColors(Technique technique) implements TechniqueDefinition {

    @Override
    public Finder newFinder(LayoutTables tables) {
        FruitlessSearches fruitless = new FruitlessSearches(tables.size);
        return (state, out) -> {
            for (int digit = 0; digit < tables.size; digit++) {
                if (fruitless.canSkip(state.digitVersion, digit) || state.fitsTemplates(digit)) {
                    continue;
                }
                if (findAmong(ColorCluster.all(state, digit), out)) {
                    return;
                }
                fruitless.searched(state.digitVersion, digit, out);
            }
        };
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofPlaces(step.pattern().houses(), step.pattern().digits());
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        Sentence digit = words.digit(step.pattern().digits().getFirst());
        List<Sentence> colors =
                step.pattern().groups().stream().map(words::cells).toList();
        List<Sentence> sights = step.pattern().chains().stream()
                .filter(chain -> chain.assumption().on())
                .map(chain -> format(
                        "{} sees {}",
                        words.cell(chain.assumption().candidate().cell()),
                        words.cell(chain.conclusion().candidate().cell())))
                .toList();
        Sentence ending = sights.size() == 2
                ? format("the first color sees both the third and the fourth, and is false")
                : format(
                        "the first and third colors are not both true. So a cell that sees the second and the fourth "
                                + "cannot be {}",
                        digit);
        return Explanation.of(format(
                "There are only two places for {0} in each of {1}. Color them in turn: the {0}s are either in {2}, or "
                        + "in {3}; and they are either in {4}, or in {5}. As {6}, {7}.",
                digit,
                words.houses(step.pattern().houses()),
                colors.get(0),
                colors.get(1),
                colors.get(2),
                colors.get(3),
                list(sights, "and"),
                ending));
    }

    @Override
    public String idea() {
        return "color the pairs of places of a digit in turn, and see where two such clusters meet";
    }

    @Override
    public String name() {
        return "multi-colors";
    }

    @Override
    public String nameWithArticle() {
        return "a pattern of " + name();
    }

    private boolean findAmong(List<ColorCluster> clusters, StepCollector out) {
        for (int i = 0; i < clusters.size() && out.spend(clusters.size()); i++) {
            for (int j = 0; j < clusters.size(); j++) {
                for (int color = 0; color < 2 && i != j; color++) {
                    if (conclude(clusters.get(i), color, clusters.get(j), i < j, out)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** @param inOrder false the second time that two clusters meet, when only a false color can give a new step */
    private boolean conclude(ColorCluster one, int color, ColorCluster other, boolean inOrder, StepCollector out) {
        if (one.sees(color, other, 0) && one.sees(color, other, 1)) {
            StepBuilder step = out.newStep();
            one.eliminate(color, step);
            if (report(step, one, color, other, List.of(0, 1), out)) {
                return true;
            }
        }
        for (int seen = 0; seen < 2 && inOrder; seen++) {
            if (one.sees(color, other, seen)) {
                StepBuilder step = out.newStep();
                one.eliminateSeeing(1 - color, other, 1 - seen, step);
                if (step.hasEffect() && report(step, one, color, other, List.of(seen), out)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean report(
            StepBuilder step, ColorCluster one, int color, ColorCluster other, List<Integer> seen, StepCollector out) {
        one.describe(color, step);
        other.describe(seen.getFirst(), step);
        step.chains(() -> Stream.of(
                        one.strongLinks(),
                        other.strongLinks(),
                        seen.stream()
                                .map(each -> one.weakLink(color, other, each))
                                .toList())
                .flatMap(List::stream)
                .toList());
        return out.report(technique);
    }
}
