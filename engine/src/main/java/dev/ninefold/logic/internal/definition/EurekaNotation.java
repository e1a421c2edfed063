package dev.ninefold.logic.internal.definition;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.join;

import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        return withEffects(runs(List.of(SingleChain.core(step))));
    }

    public Sentence ofLoop() {
        return withEffects(format("{}-loop", runs(List.of(SingleChain.core(step)))));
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
                runs.addFirst(run(List.copyOf(run), chains.getFirst().assumption()));
            }
        }
        return runs.isEmpty() ? node(chains.getFirst().assumption().candidate()) : join("; ", runs);
    }

    private Sentence run(List<Chain.Link> links, Chain.Fact assumption) {
        List<Chain.Fact> firstCauses = links.getFirst().causes();
        Candidate last = (firstCauses.isEmpty() ? assumption : firstCauses.getFirst()).candidate();
        List<Sentence> pieces = new ArrayList<>(List.of(format("({}", words.digit(last.digit()))));
        for (Chain.Link link : links) {
            Candidate next = link.effect().candidate();
            Sentence sign = format(link.effect().on() ? "=" : "-");
            if (next.cell() == last.cell() && link.causes().size() == 1 && link.reason() == Chain.Reason.CELL) {
                pieces.add(sign);
            } else {
                List<Sentence> others = link.causes().stream()
                        .skip(1)
                        .map(cause -> node(cause.candidate()))
                        .toList();
                Sentence brackets = others.isEmpty() ? Sentence.EMPTY : format("[{}]{}", join(",", others), sign);
                pieces.add(format("){}{}{}(", words.cell(last.cell()), sign, brackets));
            }
            pieces.add(words.digit(next.digit()));
            last = next;
        }
        return format("{}){}", join("", pieces), words.cell(last.cell()));
    }

    private Sentence node(Candidate candidate) {
        return format("({}){}", words.digit(candidate.digit()), words.cell(candidate.cell()));
    }
}
