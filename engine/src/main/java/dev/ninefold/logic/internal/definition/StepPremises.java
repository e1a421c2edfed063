package dev.ninefold.logic.internal.definition;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lists the candidates whose absence a step relies on. A step argues from some {@link ExactlyOne} sets, and holds in
 * any position where those have lost what they have lost here.
 */
public final class StepPremises {
    private final Position position;
    private final Layout layout;
    private final ExactlyOne.Index index;

    public StepPremises(Position position) {
        this.position = position;
        layout = position.layout();
        index = ExactlyOne.Index.of(layout);
    }

    public Position position() {
        return position;
    }

    /** The candidates that some cells have lost. */
    public Stream<Candidate> ofCells(List<Integer> cells) {
        return lostBy(cells.stream().map(index::ofCell));
    }

    /** The places that some digits have lost in some houses. */
    public Stream<Candidate> ofPlaces(List<House> houses, List<Integer> digits) {
        return lostBy(houses.stream().flatMap(house -> digits.stream().map(digit -> index.ofHouse(house, digit))));
    }

    /** What the cells, houses and sets behind a step's strong links and cases have lost, and its rules. */
    public Stream<Candidate> ofChains(Step step) {
        List<ExactlyOne> sets = new ArrayList<>();
        collect(step.pattern().chains(), Set.of(), sets);
        Stream<Candidate> ofGroups = step.pattern().groups().stream().flatMap(this::ofCells);
        return Stream.of(lostBy(sets.stream()), ofGroups, ofRules(step)).flatMap(premises -> premises);
    }

    /** The candidates that the cells of a step's rules have lost. */
    public Stream<Candidate> ofRules(Step step) {
        return step.pattern().rules().stream().flatMap(rule -> ofCells(rule.cells()));
    }

    private Stream<Candidate> lostBy(Stream<ExactlyOne> sets) {
        return sets.flatMap(set -> set.options().stream()).filter(option -> !ExactlyOne.isOpen(option, position));
    }

    private void collect(List<Chain> chains, Set<Candidate> assumedFalse, List<ExactlyOne> sets) {
        setOfCases(chains, assumedFalse).ifPresent(sets::add);
        for (Chain chain : chains) {
            for (Chain.Link link : chain.links()) {
                if (link.reason() == Chain.Reason.NESTED) {
                    collect(link.nested(), falseAt(link, assumedFalse), sets);
                } else {
                    sets.addAll(setsBehind(link, assumedFalse));
                }
            }
        }
    }

    /** The set whose options some chains start from, unless they all start from one candidate. */
    Optional<ExactlyOne> setOfCases(List<Chain> chains, Set<Candidate> assumedFalse) {
        Set<Candidate> starts =
                chains.stream().map(chain -> chain.assumption().candidate()).collect(Collectors.toSet());
        if (starts.size() < 2) {
            return Optional.empty();
        }
        return Optional.of(index.around(chains.getFirst().assumption().candidate())
                .filter(set -> starts.containsAll(set.open(position, assumedFalse)))
                .findFirst()
                .orElseThrow());
    }

    /**
     * The sets behind a link that is not nested: none for a weak link, a rule or an almost locked set, two for a
     * pair or an X-wing, otherwise one.
     *
     * @param assumedFalse what the chain around this one has ruled out
     */
    List<ExactlyOne> setsBehind(Chain.Link link, Set<Candidate> assumedFalse) {
        Candidate effect = link.effect().candidate();
        boolean plain = link.reason() == Chain.Reason.CELL || link.reason() == Chain.Reason.HOUSE;
        if (link.reason() == Chain.Reason.RULE
                || link.reason() == Chain.Reason.ALMOST_LOCKED_SET
                || (plain && !link.effect().on())) {
            return List.of();
        }
        Set<Candidate> off = falseAt(link, assumedFalse);
        if (plain) {
            return List.of(index.around(effect)
                    .filter(set -> (set.house() == null) == (link.reason() == Chain.Reason.CELL))
                    .filter(set -> set.open(position, off).equals(link.effect().candidates()))
                    .findFirst()
                    .orElseThrow());
        }
        return link.causes().stream()
                .flatMap(cause -> index.around(cause.candidate()))
                .flatMap(set -> link.reason() == Chain.Reason.LOCKED_CANDIDATES
                        ? locking(set, effect, off)
                        : squares(set, effect, off))
                .findFirst()
                .orElseThrow();
    }

    private Stream<List<ExactlyOne>> locking(ExactlyOne set, Candidate target, Set<Candidate> off) {
        List<Candidate> open = set.open(position, off);
        boolean locks = !open.isEmpty() && open.stream().allMatch(option -> conflict(option, target));
        return locks ? Stream.of(List.of(set)) : Stream.empty();
    }

    /**
     * Two sets of two, a or b and c or d. As b conflicts with d, a or c is true, and the target conflicts with both.
     */
    private Stream<List<ExactlyOne>> squares(ExactlyOne set, Candidate target, Set<Candidate> off) {
        List<Candidate> first = set.open(position, off);
        if (first.size() != 2) {
            return Stream.empty();
        }
        Stream<Candidate> conflicting = Stream.concat(
                index.around(target).flatMap(each -> each.open(position, off).stream()),
                // Some peers share no house with it.
                inPeers(target, layout));
        return conflicting
                .flatMap(index::around)
                .filter(other -> {
                    List<Candidate> second = other.open(position, off);
                    return second.size() == 2
                            && IntStream.range(0, 4)
                                    .anyMatch(i -> conflict(target, first.get(i / 2))
                                            && conflict(target, second.get(i % 2))
                                            && conflict(first.get(1 - i / 2), second.get(1 - i % 2)));
                })
                .map(other -> List.of(set, other));
    }

    private boolean conflict(Candidate one, Candidate other) {
        return conflict(one, other, layout);
    }

    /** A candidate's digit in each peer of its cell, open or not. */
    public static Stream<Candidate> inPeers(Candidate candidate, Layout layout) {
        return IntStream.of(layout.peers(candidate.cell())).mapToObj(peer -> new Candidate(peer, candidate.digit()));
    }

    /** Whether two candidates share a cell, or are one digit in two peers. */
    public static boolean conflict(Candidate one, Candidate other, Layout layout) {
        return one.cell() == other.cell()
                ? one.digit() != other.digit()
                : one.digit() == other.digit() && layout.sees(one.cell(), other.cell());
    }

    /** What is false where a link is drawn. */
    static Set<Candidate> falseAt(Chain.Link link, Set<Candidate> assumedFalse) {
        Set<Candidate> off = new HashSet<>(assumedFalse);
        link.causes().stream().filter(cause -> !cause.on()).forEach(cause -> off.addAll(cause.candidates()));
        return off;
    }
}
