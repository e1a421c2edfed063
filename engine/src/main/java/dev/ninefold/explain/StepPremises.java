package dev.ninefold.explain;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the {@link ExactlyOne}s that a step argues from. The step holds wherever those are as narrow as they are here. */
final class StepPremises {
    private final Position position;
    private final Layout layout;
    private final ExactlyOne.Table table;

    StepPremises(Position position) {
        this.position = position;
        layout = position.layout();
        table = ExactlyOne.Table.of(layout);
    }

    /** The candidates that must be gone for a step to hold. */
    List<Candidate> premises(Step step) {
        Step.Pattern pattern = step.pattern();
        // A subset is one however its own digits are spread over its own cells.
        boolean subset = Family.of(step.technique()) == Family.NAKED_SUBSET
                || Family.of(step.technique()) == Family.HIDDEN_SUBSET;
        return of(step).stream()
                .flatMap(choice -> choice.options().stream())
                .filter(option -> !ExactlyOne.isOpen(option, position))
                .filter(option -> !(subset
                        && pattern.cells().contains(option.cell())
                        && pattern.digits().contains(option.digit())))
                .distinct()
                .toList();
    }

    List<ExactlyOne> of(Step step) {
        Step.Pattern pattern = step.pattern();
        List<House> houses = pattern.houses();
        return switch (Family.of(step.technique())) {
            case FULL_HOUSE, HIDDEN_SINGLE, LOCKED, HIDDEN_SUBSET -> places(houses.subList(0, 1), pattern.digits());
            case FISH -> places(houses.subList(0, houses.size() / 2), pattern.digits());
            case EMPTY_RECTANGLE -> places(houses.subList(0, 2), pattern.digits());
            case COLORS, TURBOT -> places(houses, pattern.digits());
            case NAKED_SINGLE, NAKED_SUBSET, WING, ALS, SUE_DE_COQ, EXCLUSION -> cells(pattern.cells());
            case GRAVE -> cells(IntStream.range(0, layout.cellCount()).boxed().toList());
            case RECTANGLE, HIDDEN_RECTANGLE -> ofRectangle(step);
            case W_WING, REMOTE_PAIR, ALTERNATING, CYCLE, FORCING -> {
                List<ExactlyOne> choices = new ArrayList<>();
                collect(pattern.chains(), Set.of(), choices);
                yield choices;
            }
        };
    }

    private List<ExactlyOne> places(List<House> houses, List<Integer> digits) {
        return houses.stream()
                .flatMap(house -> digits.stream().map(digit -> table.ofHouse(house, digit)))
                .toList();
    }

    private List<ExactlyOne> cells(List<Integer> cells) {
        return cells.stream().map(table::ofCell).toList();
    }

    private List<ExactlyOne> ofRectangle(Step step) {
        Step.Pattern pattern = step.pattern();
        if (Set.of(2, 3, 5).contains(pattern.type())) {
            return cells(pattern.cells());
        }
        int pair = DigitMasks.of(pattern.digits());
        int lost = step.eliminations().getFirst().digit();
        List<Integer> floor = step.technique() == Technique.HIDDEN_RECTANGLE
                ? pattern.cells().subList(0, 1)
                : pattern.cells().stream()
                        .filter(cell -> (position.candidates(cell) & ~pair) == 0)
                        .toList();
        List<Integer> confined = pattern.digits().stream()
                .filter(digit -> (digit == lost) == (pattern.type() == 6))
                .toList();
        return Stream.concat(cells(floor).stream(), places(pattern.houses(), confined).stream())
                .toList();
    }

    private void collect(List<Chain> chains, Set<Candidate> granted, List<ExactlyOne> choices) {
        split(chains, granted).ifPresent(choices::add);
        for (Chain chain : chains) {
            for (Chain.Link link : chain.links()) {
                if (link.reason() == Chain.Reason.NESTED) {
                    collect(link.nested(), off(link, granted), choices);
                } else {
                    choices.addAll(of(link, granted));
                }
            }
        }
    }

    /** The choice whose options some chains start from, unless they all start from one candidate. */
    Optional<ExactlyOne> split(List<Chain> chains, Set<Candidate> granted) {
        Set<Candidate> starts =
                chains.stream().map(chain -> chain.assumption().candidate()).collect(Collectors.toSet());
        if (starts.size() < 2) {
            return Optional.empty();
        }
        return Optional.of(table.around(chains.getFirst().assumption().candidate())
                .filter(choice -> starts.containsAll(choice.open(position, granted)))
                .findFirst()
                .orElseThrow());
    }

    /**
     * The choices behind a link that is not nested: none for a weak link, two for a pair or an X-wing, otherwise one.
     *
     * @param granted what the chain around this one has ruled out
     */
    List<ExactlyOne> of(Chain.Link link, Set<Candidate> granted) {
        Candidate effect = link.effect().candidate();
        boolean plain = link.reason() == Chain.Reason.CELL || link.reason() == Chain.Reason.HOUSE;
        if (plain && !link.effect().on()) {
            return List.of();
        }
        Set<Candidate> off = off(link, granted);
        if (plain) {
            return List.of(table.around(effect)
                    .filter(choice -> (choice.house() == null) == (link.reason() == Chain.Reason.CELL))
                    .filter(choice -> choice.open(position, off).size() == 1)
                    .findFirst()
                    .orElseThrow());
        }
        return link.causes().stream()
                .flatMap(cause -> table.around(cause.candidate()))
                .flatMap(choice -> link.reason() == Chain.Reason.LOCKED_CANDIDATES
                        ? locking(choice, effect, off)
                        : squares(choice, effect, off))
                .findFirst()
                .orElseThrow();
    }

    private Stream<List<ExactlyOne>> locking(ExactlyOne choice, Candidate victim, Set<Candidate> off) {
        List<Candidate> open = choice.open(position, off);
        boolean locks = !open.isEmpty() && open.stream().allMatch(option -> conflict(option, victim));
        return locks ? Stream.of(List.of(choice)) : Stream.empty();
    }

    /** Two choices of two, a or b and c or d. As b conflicts with d, a or c is true, and the victim conflicts with both. */
    private Stream<List<ExactlyOne>> squares(ExactlyOne choice, Candidate victim, Set<Candidate> off) {
        List<Candidate> first = choice.open(position, off);
        if (first.size() != 2) {
            return Stream.empty();
        }
        Stream<Candidate> rivals = table.around(victim).flatMap(each -> each.open(position, off).stream());
        return rivals.flatMap(table::around)
                .filter(other -> {
                    List<Candidate> second = other.open(position, off);
                    return second.size() == 2
                            && IntStream.range(0, 4)
                                    .anyMatch(i -> conflict(victim, first.get(i / 2))
                                            && conflict(victim, second.get(i % 2))
                                            && conflict(first.get(1 - i / 2), second.get(1 - i % 2)));
                })
                .map(other -> List.of(choice, other));
    }

    private boolean conflict(Candidate one, Candidate other) {
        return one.cell() == other.cell()
                ? one.digit() != other.digit()
                : one.digit() == other.digit() && layout.sees(one.cell(), other.cell());
    }

    /** What is false where a link is drawn. */
    static Set<Candidate> off(Chain.Link link, Set<Candidate> granted) {
        Set<Candidate> off = new HashSet<>(granted);
        link.causes().stream().filter(cause -> !cause.on()).forEach(cause -> off.add(cause.candidate()));
        return off;
    }
}
