package dev.ninefold.logic.internal.definition;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.join;

import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chains in the notation of the forums: {@code (5)r1c1=(5)r1c4-(5=3)r2c5 => r2c1<>3}, where {@code =} is a strong link
 * and {@code -} a weak one. Cases stand between {@code ||}. A chain that forks is written as several runs between
 * semicolons, and a link that needs more candidates to be false lists them in square brackets.
 */
public final class EurekaNotation {
    private final Step step;
    private final Wording words;

    public EurekaNotation(Step step, Wording words) {
        this.step = step;
        this.words = words;
    }

    public Sentence ofSingleChain() {
        return withEffects(singleChain());
    }

    public Sentence ofLoop() {
        return withEffects(format("{}-loop", singleChain()));
    }

    public Sentence ofForcingChains() {
        List<Chain> chains = step.pattern().chains();
        return withEffects(
                ChainProof.isContradiction(chains)
                        ? runs(chains)
                        : join(
                                " || ",
                                chains.stream()
                                        .map(chain -> runs(List.of(chain)))
                                        .toList()));
    }

    /** For cases that each pass through one almost locked set. */
    public Sentence ofCasesWithSets() {
        List<Chain> chains = step.pattern().chains();
        List<Sentence> cases = IntStream.range(0, chains.size())
                .mapToObj(i -> run(
                        chains.get(i).links(),
                        chains.get(i).assumption(),
                        List.of(List.of(), step.pattern().groups().get(i))))
                .toList();
        return withEffects(join(" || ", cases));
    }

    private Sentence singleChain() {
        Chain chain = SingleChain.core(step);
        return run(chain.links(), chain.assumption(), SingleChain.sets(step));
    }

    private Sentence withEffects(Sentence chains) {
        List<Sentence> effects = Stream.concat(
                        step.placements().stream().map(each -> effect("{}={}", each)),
                        step.eliminations().stream().map(each -> effect("{}<>{}", each)))
                .toList();
        return format("{} => {}", chains, join(", ", effects));
    }

    private Sentence effect(String template, Candidate candidate) {
        return format(template, words.cell(candidate.cell()), words.digit(candidate.digit()));
    }

    private Sentence runs(List<Chain> chains) {
        Map<Chain.Fact, Chain.Link> unwritten = new LinkedHashMap<>();
        ChainProof.merged(chains).forEach(link -> unwritten.put(link.effect(), link));
        List<Chain.Fact> order = List.copyOf(unwritten.keySet());
        Deque<Sentence> runs = new ArrayDeque<>();
        for (Chain.Fact end : order.reversed()) {
            Deque<Chain.Link> run = new ArrayDeque<>();
            for (Chain.Link link = unwritten.remove(end); link != null; ) {
                run.addFirst(link);
                link = link.causes().isEmpty()
                        ? null
                        : unwritten.remove(link.causes().getFirst());
            }
            if (!run.isEmpty()) {
                runs.addFirst(run(
                        List.copyOf(run), chains.getFirst().assumption(), Collections.nCopies(run.size(), List.of())));
            }
        }
        return runs.isEmpty() ? node(chains.getFirst().assumption().candidate()) : join("; ", runs);
    }

    /** @param sets for each link, the almost locked set in which both of its ends are written, or no cells */
    private Sentence run(List<Chain.Link> links, Chain.Fact assumption, List<List<Integer>> sets) {
        List<Chain.Fact> firstCauses = links.getFirst().causes();
        Chain.Fact first = firstCauses.isEmpty() ? assumption : firstCauses.getFirst();
        List<Integer> cells = cellsAt(0, first, sets);
        List<Sentence> pieces = new ArrayList<>(List.of(format("({}", digits(first))));
        for (int i = 0; i < links.size(); i++) {
            Chain.Link link = links.get(i);
            List<Integer> next = cellsAt(i + 1, link.effect(), sets);
            Sentence sign = format(link.effect().on() ? "=" : "-");
            boolean inPlace = link.reason() == Chain.Reason.CELL || link.reason() == Chain.Reason.ALMOST_LOCKED_SET;
            if (inPlace && next.equals(cells) && link.causes().size() == 1) {
                pieces.add(sign);
            } else {
                List<Sentence> others = link.causes().stream()
                        .skip(1)
                        .map(cause -> node(cause.candidate()))
                        .toList();
                Sentence brackets = others.isEmpty() ? Sentence.EMPTY : format("[{}]{}", join(",", others), sign);
                pieces.add(format("){}{}{}(", cells(cells), sign, brackets));
            }
            pieces.add(digits(link.effect()));
            cells = next;
        }
        return format("{}){}", join("", pieces), cells(cells));
    }

    /** The cells of the fact that stands before the link with this index. */
    private static List<Integer> cellsAt(int index, Chain.Fact fact, List<List<Integer>> sets) {
        for (List<Integer> set : sets.subList(Math.max(0, index - 1), Math.min(sets.size(), index + 1))) {
            if (!set.isEmpty()) {
                return set;
            }
        }
        return Wording.cellsOf(fact.candidates());
    }

    private Sentence cells(List<Integer> cells) {
        return join(",", cells.stream().map(words::cell).toList());
    }

    private Sentence digits(Chain.Fact fact) {
        return join(
                "",
                DigitMasks.digits(Wording.digitsOf(fact.candidates())).stream()
                        .map(words::digit)
                        .toList());
    }

    private Sentence node(Candidate candidate) {
        return format("({}){}", words.digit(candidate.digit()), words.cell(candidate.cell()));
    }
}
