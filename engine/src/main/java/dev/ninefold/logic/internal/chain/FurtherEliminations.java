package dev.ninefold.logic.internal.chain;

import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.internal.definition.ChainProof;
import dev.ninefold.logic.internal.definition.ExactlyOne;
import dev.ninefold.logic.internal.definition.SingleChain;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.state.CandidateOrder;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the other candidates that the proof of a forcing chain rules out just as well as its own. */
final class FurtherEliminations {

    private final Position position;

    FurtherEliminations(Position position) {
        this.position = position;
    }

    /** A step with them all. One that places a digit is left as it is. */
    Step addTo(Step step) {
        if (!step.placements().isEmpty()) {
            return step;
        }
        List<Chain> chains = step.pattern().chains();
        Set<Candidate> all = new TreeSet<>(CandidateOrder.BY_CELL_THEN_DIGIT);
        all.addAll(step.eliminations());
        all.addAll(ChainProof.isContradiction(chains) ? startingAlike(chains) : inEveryCase(chains));
        return new Step(step.technique(), step.rating(), step.pattern(), List.of(), List.copyOf(all));
    }

    private Set<Candidate> inEveryCase(List<Chain> chains) {
        return common(chains.stream()
                .map(chain -> SingleChain.facts(chain).stream()
                        .flatMap(fact -> fact.on() ? conflictingWith(fact.candidate()) : Stream.of(fact.candidate()))));
    }

    /** Those that rule out all that the proof takes from its assumption, and so lead to the same contradiction. */
    private Set<Candidate> startingAlike(List<Chain> chains) {
        Chain.Fact assumption = chains.getFirst().assumption();
        List<Chain.Link> direct = chains.stream()
                .flatMap(chain -> chain.links().stream())
                .filter(link -> link.causes().contains(assumption))
                .toList();
        boolean bySightAlone = chains.stream().noneMatch(chain -> chain.links().isEmpty())
                && direct.stream()
                        .allMatch(link -> link.reason() == Chain.Reason.CELL || link.reason() == Chain.Reason.HOUSE);
        return bySightAlone
                ? common(direct.stream()
                        .map(link -> conflictingWith(link.effect().candidate())))
                : Set.of();
    }

    private Set<Candidate> common(Stream<Stream<Candidate>> sets) {
        return sets.<Set<Candidate>>map(set -> set.filter(candidate -> ExactlyOne.isOpen(candidate, position))
                        .collect(Collectors.toCollection(HashSet::new)))
                .reduce((kept, next) -> {
                    kept.retainAll(next);
                    return kept;
                })
                .orElse(Set.of());
    }

    private Stream<Candidate> conflictingWith(Candidate candidate) {
        Stream<Candidate> inCell = DigitMasks.digits(position.candidates(candidate.cell())).stream()
                .filter(digit -> digit != candidate.digit())
                .map(digit -> new Candidate(candidate.cell(), digit));
        return Stream.concat(inCell, StepPremises.inPeers(candidate, position.layout()));
    }
}
