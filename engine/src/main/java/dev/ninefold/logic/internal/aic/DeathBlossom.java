package dev.ninefold.logic.internal.aic;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.join;

import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.ChainWording;
import dev.ninefold.logic.internal.definition.EurekaNotation;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.graph.CandidateGraph;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.ShortestProofs;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Each candidate of one cell, the <em>stem</em>, takes a digit from an almost locked set, its <em>petal</em>, which
 * then holds all its other digits. What every petal would rule out is false.
 */
public record DeathBlossom(Technique technique) implements TechniqueDefinition {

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
        List<Chain> chains = step.pattern().chains();
        List<Sentence> cases = new ArrayList<>();
        for (int i = 0; i < chains.size(); i++) {
            cases.add(format(
                    "If it is {}, {} lacks that digit and has {}.",
                    words.digit(chains.get(i).assumption().candidate().digit()),
                    ChainWording.set(step.pattern().groups().get(i), words),
                    ChainWording.held(chains.get(i).conclusion(), words)));
        }
        int stem = step.pattern().cells().getFirst();
        return Explanation.of(format(
                        "A set with one digit more than it has cells can lack only one. The cell {} is {}. {} A "
                                + "candidate that every case would rule out must go.",
                        words.cell(stem),
                        words.digits(words.union(List.of(stem)), "or"),
                        join(" ", cases)))
                .withEureka(new EurekaNotation(step, words).ofCasesWithSets())
                .with(Explanation.Trait.USES_EVERY_CANDIDATE);
    }

    @Override
    public String idea() {
        return "each candidate of one cell takes a digit from a set of cells that has one digit too many";
    }

    private final class Search implements Finder {

        private final StrongLinks links;
        private final LinkEnds ends;
        private final CandidateGraph graph;

        Search(LayoutTables tables) {
            links = new StrongLinks(tables);
            ends = new LinkEnds(links);
            graph = links.graph;
        }

        @Override
        public Finder withoutTables() {
            return new Search(graph.tables);
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            graph.load(state, out);
            links.load(state, out);
            links.addSets(state, out);
            ShortestProofs found = new ShortestProofs(technique, out);
            for (int cell = 0; cell < graph.cellGroups && !out.isExhausted(); cell++) {
                int[] stem = Bits.members(links.nodesOfBody(cell)).toArray();
                if (stem.length > 1) {
                    searchStem(stem, found, out);
                }
            }
            found.finish();
        }

        private void searchStem(int[] stem, ShortestProofs found, StepCollector out) {
            int[][] petals = new int[stem.length][];
            long[] targets = Arrays.copyOf(graph.all, graph.words);
            for (int i = 0; i < stem.length; i++) {
                petals[i] = petalsOf(stem[i]);
                out.spend(petals[i].length);
                for (int w = 0; w < graph.words; w++) {
                    long any = 0;
                    for (int petal : petals[i]) {
                        any |= links.ruledOut.word(petal, w);
                    }
                    targets[w] &= any;
                }
            }
            Bits.members(targets).forEach(target -> {
                int[] chosen = Arrays.stream(petals)
                        .mapToInt(each -> smallest(each, target))
                        .toArray();
                int length = IntStream.of(chosen).map(links::length).sum();
                found.offer(technique.baseRating().tenths(), length, step -> describe(stem, chosen, step));
            });
        }

        /** The sets that lose a node's own digit by seeing it. */
        private int[] petalsOf(int node) {
            IntList petals = new IntList();
            for (int at = links.successorsOfNode(node); links.successor(at) != StrongLinks.NONE; at++) {
                int trigger = links.successor(at);
                int first = Bits.next(links.nodesOfTrigger(trigger), 0);
                boolean seen = (graph.weakInDigit(node, first >> 6) >>> first & 1) != 0;
                for (int link = links.firstLink(trigger);
                        seen && link != StrongLinks.NONE;
                        link = links.nextLink(link)) {
                    if (links.isOfSetOrPair(link)) {
                        petals.add(link);
                    }
                }
            }
            return petals.toArray();
        }

        private int smallest(int[] petals, int target) {
            return IntStream.of(petals)
                    .filter(petal -> links.ruledOut.has(petal, target))
                    .boxed()
                    .min(Comparator.comparingInt(links::length))
                    .orElseThrow();
        }

        private void describe(int[] stem, int[] petals, StepBuilder step) {
            long[] eliminated = Arrays.copyOf(graph.all, graph.words);
            step.cell(graph.cellOf[stem[0]]);
            for (int petal : petals) {
                Arrays.setAll(eliminated, w -> eliminated[w] & links.ruledOut.word(petal, w));
                ends.addGroup(petal, step);
            }
            ends.eliminate(eliminated, step);
            step.chains(() -> IntStream.range(0, stem.length)
                    .mapToObj(i -> trace(stem[i], petals[i], eliminated))
                    .toList());
        }

        private Chain trace(int node, int petal, long[] eliminated) {
            long[] assumed = ends.none();
            Bits.add(assumed, 0, node);
            long[] lost = ends.trigger(petal);
            return new Chain(
                    ends.fact(assumed, true),
                    List.of(ends.weak(assumed, lost), ends.strong(petal, lost, ends.turnedOn(petal, eliminated))));
        }
    }
}
