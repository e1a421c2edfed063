package dev.ninefold.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Replays steps on its own pencil marks. It knows the layout and no technique: it checks a conclusion by supposing the
 * opposite, and searching what the step points at for a way to make that work.
 */
final class StepReplayer {
    private final Layout layout;
    private final int[] digits;
    private final Set<Candidate> marks = new HashSet<>();

    StepReplayer(Grid puzzle) {
        layout = puzzle.layout();
        digits = new int[layout.cellCount()];
        IntStream.range(0, digits.length).forEach(cell -> marks.addAll(everyDigit(cell)));
        for (int cell = 0; cell < digits.length; cell++) {
            if (puzzle.digit(cell) != 0) {
                place(new Candidate(cell, puzzle.digit(cell)));
            }
        }
    }

    /** Fails unless every step is true, new and proved, and the last one completes the solution. */
    static void replay(Grid puzzle, List<Advice> steps, Grid solution) {
        StepReplayer referee = new StepReplayer(puzzle);
        for (Advice advice : steps) {
            referee.check(advice, solution);
            referee.play(advice.step());
        }
        assertThat(referee.digits)
                .isEqualTo(IntStream.range(0, referee.digits.length)
                        .map(solution::digit)
                        .toArray());
    }

    void check(Advice advice, Grid solution) {
        Step step = advice.step();
        List<Candidate> effects = Stream.concat(step.placements().stream(), step.eliminations().stream())
                .toList();
        boolean right = step.placements().stream().allMatch(each -> solution.digit(each.cell()) == each.digit())
                && step.eliminations().stream().noneMatch(each -> solution.digit(each.cell()) == each.digit());
        boolean drawn = marks.containsAll(advice.candidates())
                && Set.copyOf(advice.cleared())
                        .equals(step.placements().stream()
                                .flatMap(placed -> rivals(placed).filter(rival -> rival.cell() != placed.cell()))
                                .filter(marks::contains)
                                .collect(Collectors.toSet()));
        assertThat(right && drawn && !effects.isEmpty() && marks.containsAll(effects) && isProved(advice))
                .as(advice::text)
                .isTrue();
    }

    void play(Step step) {
        step.eliminations().forEach(marks::remove);
        step.placements().forEach(this::place);
    }

    private void place(Candidate candidate) {
        digits[candidate.cell()] = candidate.digit();
        marks.remove(candidate);
        rivals(candidate).forEach(marks::remove);
    }

    boolean isProved(Advice advice) {
        Step step = advice.step();
        String name = step.technique().toString();
        // These argue from more than they point at, so only the solution judges them.
        if (name.equals("bug") || name.startsWith("avoidable") || name.endsWith("-plus") || name.startsWith("nested")) {
            return true;
        }
        List<List<Candidate>> demands = demands(advice);
        // A rectangle or loop may not be left with its two digits alone.
        Predicate<List<Candidate>> allowed = name.matches("unique-.*|hidden-rectangle")
                ? chosen -> chosen.stream()
                        .anyMatch(each -> step.pattern().cells().contains(each.cell())
                                && step.pattern().groups().stream().noneMatch(group -> group.contains(each.cell()))
                                && !step.pattern().digits().contains(each.digit()))
                : _ -> true;
        return step.eliminations().stream().noneMatch(each -> canMeet(given(each, demands), List.of(each), allowed))
                && step.placements().stream()
                        .noneMatch(each -> canMeet(without(demands, each::equals), List.of(), allowed));
    }

    /** Sets of candidates of which one must be true: the step's cells, and its digits in its houses. */
    private List<List<Candidate>> demands(Advice advice) {
        Step.Pattern pattern = advice.step().pattern();
        Stream<List<Candidate>> inHouses = pattern.houses().stream()
                .flatMap(house -> Stream.concat(
                                pattern.digits().stream(),
                                advice.step().placements().stream().map(Candidate::digit))
                        .map(digit -> places(house, digit)));
        Stream<List<Candidate>> behindLinks = advice.links().stream()
                .filter(Advice.Link::strong)
                .flatMap(link -> layout.houses().stream()
                        .filter(house -> link.from().digit() == link.to().digit()
                                && Stream.concat(link.fromGroup().stream(), link.toGroup().stream())
                                        .allMatch(end -> Arrays.binarySearch(house.cells(), end.cell()) >= 0))
                        .map(house -> places(house, link.to().digit())));
        return Stream.of(pattern.cells().stream().map(this::everyDigit), inHouses, behindLinks)
                .flatMap(demands -> demands)
                .map(demand -> demand.stream().filter(marks::contains).toList())
                .filter(demand -> !demand.isEmpty())
                .distinct()
                .toList();
    }

    private boolean canMeet(List<List<Candidate>> demands, List<Candidate> chosen, Predicate<List<Candidate>> allowed) {
        return demands.stream()
                .min(Comparator.comparingInt(List::size))
                .map(tightest -> tightest.stream()
                        .anyMatch(next -> canMeet(
                                given(next, demands),
                                Stream.concat(chosen.stream(), Stream.of(next)).toList(),
                                allowed)))
                .orElseGet(() -> allowed.test(chosen));
    }

    private List<List<Candidate>> given(Candidate truth, List<List<Candidate>> demands) {
        return without(
                demands.stream().filter(demand -> !demand.contains(truth)).toList(),
                other -> other.cell() == truth.cell()
                        || (other.digit() == truth.digit() && layout.sees(other.cell(), truth.cell())));
    }

    private static List<List<Candidate>> without(List<List<Candidate>> demands, Predicate<Candidate> gone) {
        return demands.stream()
                .map(demand -> demand.stream().filter(gone.negate()).toList())
                .toList();
    }

    /** Places singles until there is none, and returns whether that fills the grid. */
    boolean fillSingles() {
        for (int before = -1; before != marks.size(); ) {
            before = marks.size();
            Stream.concat(
                            IntStream.range(0, digits.length).mapToObj(this::everyDigit),
                            layout.houses().stream()
                                    .flatMap(house -> IntStream.rangeClosed(1, layout.size())
                                            .mapToObj(digit -> places(house, digit))))
                    .map(demand -> demand.stream().filter(marks::contains).toList())
                    .filter(open -> open.size() == 1)
                    .forEach(open -> place(open.getFirst()));
        }
        return marks.isEmpty();
    }

    private List<Candidate> everyDigit(int cell) {
        return IntStream.rangeClosed(1, layout.size())
                .mapToObj(digit -> new Candidate(cell, digit))
                .toList();
    }

    private static List<Candidate> places(House house, int digit) {
        return IntStream.of(house.cells())
                .mapToObj(cell -> new Candidate(cell, digit))
                .toList();
    }

    private Stream<Candidate> rivals(Candidate candidate) {
        return Stream.concat(
                everyDigit(candidate.cell()).stream().filter(other -> !other.equals(candidate)),
                IntStream.of(layout.peers(candidate.cell())).mapToObj(peer -> new Candidate(peer, candidate.digit())));
    }
}
