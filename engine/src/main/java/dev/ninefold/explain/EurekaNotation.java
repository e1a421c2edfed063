package dev.ninefold.explain;

import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Step;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chains in the notation of the forums: {@code (5)r1c1=(5)r1c4-(5=3)r2c5 => r2c1<>3}, where {@code =} is a strong link
 * and {@code -} a weak one. Cases stand between {@code ||}. A chain that forks is written as several runs between
 * semicolons, and a link that needs more candidates to be false lists them in square brackets.
 */
final class EurekaNotation {
    private final Wording words;

    EurekaNotation(Wording words) {
        this.words = words;
    }

    String of(Step step) {
        List<Chain> chains = step.pattern().chains();
        String body = switch (Family.of(step.technique())) {
            case FORCING ->
                ChainProof.isContradiction(chains)
                        ? runs(chains)
                        : chains.stream().map(chain -> runs(List.of(chain))).collect(Collectors.joining(" || "));
            case CYCLE -> runs(List.of(ChainProse.core(step))) + "-loop";
            default -> runs(List.of(ChainProse.core(step)));
        };
        return Stream.concat(
                        step.placements().stream().map(each -> effect(each, "=")),
                        step.eliminations().stream().map(each -> effect(each, "<>")))
                .collect(Collectors.joining(", ", body + " => ", ""));
    }

    private String effect(Candidate candidate, String sign) {
        return words.cell(candidate.cell()) + sign + words.digit(candidate.digit());
    }

    private String runs(List<Chain> chains) {
        Map<Chain.Fact, Chain.Link> unwritten = new LinkedHashMap<>();
        ChainProof.merged(chains).forEach(link -> unwritten.put(link.effect(), link));
        List<Chain.Fact> order = List.copyOf(unwritten.keySet());
        Deque<String> runs = new ArrayDeque<>();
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
        return runs.isEmpty() ? node(chains.getFirst().assumption().candidate()) : String.join("; ", runs);
    }

    private String run(List<Chain.Link> links, Chain.Fact assumption) {
        List<Chain.Fact> firstCauses = links.getFirst().causes();
        Candidate last = (firstCauses.isEmpty() ? assumption : firstCauses.getFirst()).candidate();
        StringBuilder text = new StringBuilder("(" + words.digit(last.digit()));
        for (Chain.Link link : links) {
            Candidate next = link.effect().candidate();
            String sign = link.effect().on() ? "=" : "-";
            if (next.cell() == last.cell() && link.causes().size() == 1 && link.reason() == Chain.Reason.CELL) {
                text.append(sign);
            } else {
                text.append(')').append(words.cell(last.cell())).append(sign);
                if (link.causes().size() > 1) {
                    text.append(link.causes().stream()
                            .skip(1)
                            .map(cause -> node(cause.candidate()))
                            .collect(Collectors.joining(",", "[", "]" + sign)));
                }
                text.append('(');
            }
            text.append(words.digit(next.digit()));
            last = next;
        }
        return text.append(')').append(words.cell(last.cell())).toString();
    }

    private String node(Candidate candidate) {
        return "(" + words.digit(candidate.digit()) + ")" + words.cell(candidate.cell());
    }
}
