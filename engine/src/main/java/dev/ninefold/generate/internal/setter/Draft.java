package dev.ninefold.generate.internal.setter;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.generate.internal.grids.GivensPattern;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A puzzle with rules while it is being set. Its rules are true of its solution.
 *
 * @param solution on a layout without listed rules
 * @param givens some digits of the solution, on the same layout
 */
public record Draft(Grid solution, Grid givens, List<Group> groups) {

    /** Rules of one kind that stay or go together, as those do that a symmetry ties. */
    public record Group(PuzzleKind kind, List<Rule> rules) {}

    public static Draft of(Grid solution) {
        return new Draft(solution, Grid.empty(solution.layout()), List.of());
    }

    public Layout layout() {
        return solution.layout();
    }

    public List<Rule> rules() {
        List<Rule> rules = new ArrayList<>();
        for (Group group : groups) {
            rules.addAll(group.rules());
        }
        return rules;
    }

    public List<Group> groupsOf(PuzzleKind kind) {
        List<Group> own = new ArrayList<>(groups);
        own.removeIf(group -> group.kind() != kind);
        return own;
    }

    /** Its givens under its rules. */
    public Grid puzzle() {
        return Grid.of(layout().withRules(rules()), givens.digits());
    }

    /** The number of its rules of one kind. */
    public int count(PuzzleKind kind) {
        int count = 0;
        for (Group group : groups) {
            count += group.kind() == kind ? group.rules().size() : 0;
        }
        return count;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing rules takes long.
    public boolean has(Group group) {
        for (Group own : groups) {
            if (own == group) {
                return true;
            }
        }
        return false;
    }

    /** With the digits of some more cells given. */
    public Draft giving(int[] cells) {
        return new Draft(solution, GivensPattern.copying(givens, cells, solution), groups);
    }

    public Draft withholding(int[] cells) {
        return new Draft(solution, GivensPattern.without(givens, cells), groups);
    }

    public Draft with(Group group) {
        return replacing(List.of(), List.of(group));
    }

    public Draft without(Group group) {
        return replacing(List.of(group), List.of());
    }

    @SuppressWarnings("ReferenceEquality") // Those that go are its own, and comparing rules takes long.
    public Draft replacing(List<Group> gone, List<Group> added) {
        List<Group> changed = new ArrayList<>(groups);
        for (Group old : gone) {
            changed.removeIf(group -> group == old);
        }
        changed.addAll(added);
        return new Draft(solution, givens, changed);
    }

    /** A rule on some of its cells. */
    Rule rule(String name, int[] cells, List<Integer> values) {
        Place[] places = new Place[cells.length];
        Arrays.setAll(places, i -> layout().place(cells[i]));
        return new Rule(name, List.of(places), values);
    }

    /** What the solution's digits in some cells add up to. */
    int sum(int[] cells) {
        int sum = 0;
        for (int cell : cells) {
            sum += solution.digit(cell);
        }
        return sum;
    }
}
