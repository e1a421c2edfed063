package dev.ninefold.testing;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Seeded puzzles with rules, each with all the solutions that {@link BruteForce} finds. */
public final class RulePuzzles {
    /** A puzzle and every solution of it. */
    public record Solved(Grid puzzle, List<Grid> solutions) {
        @Override
        public String toString() {
            Layout layout = puzzle.layout();
            int[] marks = new int[puzzle.hasMarks() ? layout.cellCount() : 0];
            Arrays.setAll(marks, puzzle::allowed);
            return puzzle + " " + layout.shape() + " rules=" + Rule.toText(layout.rules()) + " marks="
                    + Arrays.toString(marks);
        }
    }

    /** The variants that combine freely with rules on a single grid. */
    public static final List<Variant> VARIANTS = Arrays.stream(Variant.values())
            .filter(variant -> variant.board().isEmpty())
            .toList();

    private static final Map<Integer, String> REGIONS = Map.of(
            4,
            "1112" + "1322" + "3324" + "3444",
            5,
            "11122" + "11322" + "43332" + "44355" + "44555",
            6,
            Layouts.REGIONS);

    private static final int MOST_SOLUTIONS = 300;
    private static final int MOST_NODES = 12_000;

    private final Random random;

    public RulePuzzles(Random random) {
        this.random = random;
    }

    /** A layout with these variants, and now and then others. Only sizes 4 to 6 can be jigsaws. */
    public Layout layout(int size, Set<Variant> wanted) {
        Set<Variant> variants = EnumSet.noneOf(Variant.class);
        variants.addAll(wanted);
        for (int more = random.nextInt(3); more > 0 && random.nextInt(4) > 0; more--) {
            variants.add(VARIANTS.get(random.nextInt(VARIANTS.size())));
        }
        if (!REGIONS.containsKey(size)) {
            variants.remove(Variant.JIGSAW);
        }
        if (size == 5) {
            variants.remove(Variant.WINDOKU);
        }
        return Layout.of(
                new Shape(variants, Box.ofSize(size), variants.contains(Variant.JIGSAW) ? REGIONS.get(size) : null));
    }

    /** A full grid that keeps the layout's houses and variants, or as many of them as a short search can. */
    public Grid solution(Layout layout) {
        Shape shape = layout.shape();
        List<Variant> kept = new ArrayList<>(shape.variants());
        while (true) {
            Layout looser = Layout.of(
                    new Shape(Set.copyOf(kept), shape.box(), kept.contains(Variant.JIGSAW) ? shape.regions() : null));
            for (int tries = 0; tries < 3; tries++) {
                Grid sketch = Grid.empty(looser);
                for (int i = 0; i < layout.size() / 2; i++) {
                    sketch = sketch.with(random.nextInt(layout.cellCount()), 1 + random.nextInt(layout.size()));
                }
                Optional<Grid> full = new Solver(Budget.of(300)).solve(sketch).solution();
                if (full.isPresent()) {
                    return Grid.of(layout, full.get().digits());
                }
            }
            if (!kept.isEmpty()) {
                kept.removeLast();
            }
        }
    }

    /** Rules of these names that are true of one solution, with as few of its givens or marks as brute force needs. */
    public Solved planted(Layout layout, List<String> names) {
        Grid solution = solution(layout);
        return narrowed(layout.withRules(rulesTrueOf(solution, names)), solution);
    }

    /** As {@link #planted}, but with one more rule, or only one, that has nothing to do with the solution. */
    public Solved arbitrary(Layout layout, List<String> names) {
        Grid solution = solution(layout);
        List<Rule> rules = new ArrayList<>(random.nextBoolean() ? List.of() : rulesTrueOf(solution, names));
        if (!names.isEmpty()) {
            rules.add(new RandomRules(layout, random).arbitrary(names.getFirst()));
        }
        return narrowed(layout.withRules(rules), solution);
    }

    public List<Rule> rulesTrueOf(Grid solution, List<String> names) {
        Layout layout = solution.layout();
        RandomRules source = new RandomRules(layout, random);
        List<Rule> rules = new ArrayList<>();
        names.forEach(name -> source.trueOf(solution, name).ifPresent(rules::add));
        rules.addAll(new RandomRules(layout.withRules(rules), random).sparing(solution));
        return rules;
    }

    /** The names of so many rules, which may repeat. */
    public List<String> names(int count) {
        return random.ints(count, 0, Rule.names().size())
                .mapToObj(Rule.names()::get)
                .toList();
    }

    /** Starts from an empty grid, and takes givens or marks from a full one until brute force can finish. */
    public Solved narrowed(Layout layout, Grid full) {
        int cells = layout.cellCount();
        boolean withGivens = random.nextBoolean();
        boolean withMarks = !withGivens || random.nextInt(3) == 0;
        int[] marks = new int[cells];
        Arrays.fill(marks, layout.allDigits());
        Grid puzzle = Grid.empty(layout);
        for (boolean first = true; ; first = false) {
            boolean narrows = !first || layout.size() > 6 || random.nextInt(3) == 0;
            for (int i = 0; narrows && i < cells / 6; i++) {
                int cell = random.nextInt(cells);
                puzzle = withGivens ? puzzle.with(cell, full.digit(cell)) : puzzle;
                for (int other : random.ints(withMarks ? 3 : 0, 0, cells).toArray()) {
                    marks[other] &= random.nextInt() | full.allowed(other);
                }
            }
            puzzle = narrows && withMarks ? puzzle.withMarks(marks) : puzzle;
            Optional<List<Grid>> solutions = BruteForce.solutions(puzzle, MOST_SOLUTIONS, MOST_NODES);
            if (solutions.isPresent()) {
                return new Solved(puzzle, solutions.get());
            }
        }
    }
}
