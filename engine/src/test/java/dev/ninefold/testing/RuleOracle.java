package dev.ninefold.testing;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What {@code docs/rules.md} says of each rule, as tests of filled cells. It shares no code with the engine's rules.
 */
public final class RuleOracle {
    /** A test of the digits in some cells, which it is given in their order. */
    public record Demand(List<Integer> cells, Predicate<int[]> test) {
        public boolean holds(byte[] grid) {
            int[] digits = new int[cells.size()];
            Arrays.setAll(digits, i -> grid[cells.get(i)]);
            return test.test(digits);
        }
    }

    private final Layout layout;
    private final int size;

    public RuleOracle(Layout layout) {
        this.layout = layout;
        size = layout.size();
    }

    /** The groups of cells whose digits differ by the shape alone. */
    public List<List<Integer>> houses() {
        List<List<Integer>> houses = new ArrayList<>();
        for (int i : IntStream.range(0, size).toArray()) {
            houses.add(where(cell -> cell / size == i));
            houses.add(where(cell -> cell % size == i));
            houses.add(box(i));
            if (has(Variant.DISJOINT)) {
                houses.add(IntStream.range(0, size)
                        .mapToObj(box -> box(box).get(i))
                        .toList());
            }
        }
        if (has(Variant.X) || has(Variant.MAIN_DIAGONAL)) {
            houses.add(where(cell -> cell / size == cell % size));
        }
        if (has(Variant.X) || has(Variant.RISING_DIAGONAL)) {
            houses.add(where(cell -> cell / size + cell % size == size - 1));
        }
        layout.houses().stream()
                .filter(house -> house.kind() == House.Kind.WINDOW)
                .forEach(house -> houses.add(IntStream.of(house.cells()).boxed().toList()));
        return houses;
    }

    /** All that the layout demands beyond its houses. */
    public List<Demand> demands() {
        List<Demand> demands = new ArrayList<>();
        layout.shape().variants().forEach(variant -> demands.addAll(demands(variant)));
        layout.rules().forEach(rule -> demands.addAll(demands(rule)));
        return demands;
    }

    /** The rules and variants that a full grid breaks, as text. */
    public Set<String> brokenBy(byte[] grid) {
        Set<String> broken = new HashSet<>();
        layout.shape().variants().stream()
                .filter(variant -> !allHold(demands(variant), grid))
                .forEach(variant -> broken.add(variant.toString()));
        layout.rules().stream()
                .filter(rule -> !allHold(demands(rule), grid))
                .forEach(rule -> broken.add(rule.toString()));
        return broken;
    }

    public boolean isSolution(byte[] grid) {
        return houses().stream().allMatch(house -> new Demand(house, RuleOracle::differ).holds(grid))
                && allHold(demands(), grid);
    }

    public static boolean allHold(List<Demand> demands, byte[] grid) {
        return demands.stream().allMatch(demand -> demand.holds(grid));
    }

    public List<Demand> demands(Variant variant) {
        return switch (variant) {
            case ANTI_KNIGHT -> pairs(5, Set.of(), (a, b) -> !a.equals(b));
            case ANTI_KING -> pairs(2, Set.of(), (a, b) -> !a.equals(b));
            case NON_CONSECUTIVE -> pairs(1, Set.of("difference", "ratio"), (a, b) -> Math.abs(a - b) != 1);
            case NON_XV -> pairs(1, Set.of("xv"), (a, b) -> a + b != 5 && a + b != 10);
            case NON_RATIO -> {
                List<Integer> drawn = named("ratio").stream()
                        .map(dot -> dot.value().orElse(2))
                        .toList();
                List<Integer> ratios = drawn.isEmpty() ? List.of(2) : drawn;
                yield pairs(
                        1,
                        Set.of("difference", "ratio"),
                        (a, b) -> ratios.stream().noneMatch(ratio -> inRatio(a, b, ratio)));
            }
            default -> List.of();
        };
    }

    public List<Demand> demands(Rule rule) {
        List<Integer> cells = cells(rule);
        List<Integer> once = cells.stream().distinct().toList();
        int last = cells.size() - 1;
        int value = rule.value().orElse(-1);
        int low = (size + 1) / 3;
        return switch (rule.name()) {
            case "cage" -> all(cells, d -> differ(d) && (value < 0 || sum(d, 0, d.length) == value));
            case "region" -> all(cells, RuleOracle::differ);
            case "clone" -> all(cells, d -> Arrays.equals(d, 0, d.length / 2, d, d.length / 2, d.length));
            case "quad" -> all(cells, d -> holdsEach(d, rule.values()));
            case "thermo" -> steps(cells, (a, b) -> a < b);
            case "slow-thermo" -> steps(cells, (a, b) -> a <= b);
            case "arrow" -> all(cells, d -> arrow(d, rule.value().orElse(1)));
            case "double-arrow" -> all(cells, d -> d[0] + d[last] == sum(d, 1, last));
            case "whisper" -> steps(cells, (a, b) -> Math.abs(a - b) >= (value < 0 ? (size + 1) / 2 : value));
            case "renban" -> all(once, d -> gaps(d).allMatch(gap -> gap == 1));
            case "nabner" -> all(once, d -> gaps(d).allMatch(gap -> gap > 1));
            case "palindrome" -> all(cells, d -> IntStream.range(0, last).allMatch(i -> d[i] == d[last - i]));
            case "between" ->
                all(cells, d -> IntStream.range(1, last).allMatch(i -> (d[i] - d[0]) * (d[i] - d[last]) < 0));
            case "region-sum" -> all(cells, d -> partsAreEqual(cells, d));
            case "entropic" -> threes(cells, digit -> digit <= low ? 0 : digit > size - low ? 2 : 1);
            case "modular" -> threes(cells, digit -> digit % 3);
            case "zipper" -> all(cells, RuleOracle::zips);
            case "difference" -> steps(cells, (a, b) -> Math.abs(a - b) == (value < 0 ? 1 : value));
            case "ratio" -> steps(cells, (a, b) -> inRatio(a, b, value < 0 ? 2 : value));
            case "xv" -> steps(cells, (a, b) -> a + b == value);
            case "greater" -> steps(cells, (a, b) -> a > b);
            case "odd" -> each(cells, digit -> digit % 2 == 1);
            case "even" -> each(cells, digit -> digit % 2 == 0);
            case "minimum" -> extremes(rule, (own, other) -> own < other);
            case "maximum" -> extremes(rule, (own, other) -> own > other);
            case "column-index" -> indexers(cells, cell -> cell / size);
            case "row-index" -> indexers(cells, cell -> cell % size);
            case "box-index" -> indexers(cells, this::boxOf);
            case "little-killer" -> all(cells, d -> sum(d, 0, d.length) == value);
            case "sandwich" -> all(cells, d -> filling(d) == value);
            case "x-sum" -> all(cells, d -> sum(d, 0, d[0]) == value);
            case "skyscraper" -> all(cells, d -> visible(d) == value);
            default -> throw new AssertionError("the oracle does not know " + rule.name());
        };
    }

    private boolean has(Variant variant) {
        return layout.shape().has(variant);
    }

    private List<Rule> named(String name) {
        return layout.rules().stream().filter(rule -> rule.name().equals(name)).toList();
    }

    private List<Integer> cells(Rule rule) {
        return rule.cells().stream()
                .map(place -> place.row() * size + place.column())
                .toList();
    }

    private List<Integer> where(IntPredicate test) {
        return IntStream.range(0, size * size).filter(test).boxed().toList();
    }

    private List<Integer> box(int box) {
        return where(cell -> boxOf(cell) == box);
    }

    private int boxOf(int cell) {
        String regions = layout.shape().regions();
        if (regions != null) {
            return (int) regions.chars()
                    .distinct()
                    .filter(c -> c < regions.charAt(cell))
                    .count();
        }
        Box box = layout.shape().box();
        return box.columns() == 1 || box.rows() == 1
                ? cell / size
                : cell / size / box.rows() * box.rows() + cell % size / box.columns();
    }

    private int squaredDistance(int a, int b) {
        int down = a / size - b / size;
        int across = a % size - b % size;
        return down * down + across * across;
    }

    private List<Demand> pairs(int squaredDistance, Set<String> sparing, BiPredicate<Integer, Integer> test) {
        List<Set<Integer>> spared = sparing.stream()
                .flatMap(name -> named(name).stream())
                .map(rule -> Set.copyOf(cells(rule)))
                .toList();
        List<Demand> demands = new ArrayList<>();
        for (int a = 0; a < size * size; a++) {
            for (int b = 0; b < a; b++) {
                if (squaredDistance(a, b) == squaredDistance && !spared.contains(Set.of(a, b))) {
                    demands.addAll(steps(List.of(a, b), test));
                }
            }
        }
        return demands;
    }

    private List<Demand> extremes(Rule rule, BiPredicate<Integer, Integer> test) {
        Set<Integer> alike = new HashSet<>(cells(rule));
        named(rule.name()).forEach(other -> alike.addAll(cells(other)));
        return cells(rule).stream()
                .flatMap(cell -> where(other -> squaredDistance(cell, other) == 1 && !alike.contains(other)).stream()
                        .flatMap(other -> steps(List.of(cell, other), test).stream()))
                .toList();
    }

    /** A digit d in the i-th cell of a house puts i into its d-th cell. */
    private List<Demand> indexers(List<Integer> cells, IntUnaryOperator houseOf) {
        return cells.stream()
                .map(cell -> {
                    List<Integer> house = where(other -> houseOf.applyAsInt(other) == houseOf.applyAsInt(cell));
                    int own = house.indexOf(cell);
                    return new Demand(house, d -> d[d[own] - 1] == own + 1);
                })
                .toList();
    }

    private boolean partsAreEqual(List<Integer> line, int[] digits) {
        boolean closed = line.getFirst().equals(line.getLast());
        int length = line.size() - (closed ? 1 : 0);
        List<Integer> sums = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            boolean goesOn = i > 0 && boxOf(line.get(i)) == boxOf(line.get(i - 1));
            sums.add(digits[i] + (goesOn ? sums.removeLast() : 0));
        }
        if (closed && sums.size() > 1 && boxOf(line.getFirst()) == boxOf(line.get(length - 1))) {
            sums.add(sums.removeFirst() + sums.removeLast());
        }
        return Set.copyOf(sums).size() == 1;
    }

    private static List<Demand> threes(List<Integer> line, IntUnaryOperator classOf) {
        List<Integer> path = new ArrayList<>(line);
        if (line.getFirst().equals(line.getLast())) {
            path.add(line.get(1));
        }
        return IntStream.range(0, path.size() - 1)
                .mapToObj(i -> new Demand(
                        path.subList(i, Math.min(i + 3, path.size())),
                        d -> differ(IntStream.of(d).map(classOf).toArray())))
                .toList();
    }

    private static List<Demand> all(List<Integer> cells, Predicate<int[]> test) {
        return List.of(new Demand(cells, test));
    }

    private static List<Demand> each(List<Integer> cells, IntPredicate test) {
        return cells.stream()
                .map(cell -> new Demand(List.of(cell), d -> test.test(d[0])))
                .toList();
    }

    private static List<Demand> steps(List<Integer> line, BiPredicate<Integer, Integer> test) {
        return IntStream.range(1, line.size())
                .mapToObj(i -> new Demand(line.subList(i - 1, i + 1), d -> test.test(d[0], d[1])))
                .toList();
    }

    private static boolean differ(int[] digits) {
        int seen = 0;
        for (int digit : digits) {
            seen |= 1 << digit;
        }
        return Integer.bitCount(seen) == digits.length;
    }

    private static int sum(int[] digits, int from, int to) {
        int sum = 0;
        for (int i = from; i < to; i++) {
            sum += digits[i];
        }
        return sum;
    }

    private static IntStream gaps(int[] digits) {
        int[] sorted = digits.clone();
        Arrays.sort(sorted);
        return IntStream.range(1, sorted.length).map(i -> sorted[i] - sorted[i - 1]);
    }

    private static boolean inRatio(long a, long b, long ratio) {
        return a == b * ratio || b == a * ratio;
    }

    private static boolean holdsEach(int[] digits, List<Integer> wanted) {
        List<Integer> held = IntStream.of(digits).boxed().toList();
        return wanted.stream()
                .allMatch(digit -> Collections.frequency(held, digit) >= Collections.frequency(wanted, digit));
    }

    private static boolean arrow(int[] digits, int bulb) {
        int number = 0;
        for (int i = 0; i < bulb; i++) {
            number = 10 * number + digits[i];
        }
        return number == sum(digits, bulb, digits.length);
    }

    private static boolean zips(int[] digits) {
        int last = digits.length - 1;
        int total = last % 2 == 0 ? digits[last / 2] : digits[0] + digits[last];
        return IntStream.range(0, digits.length / 2).allMatch(i -> digits[i] + digits[last - i] == total);
    }

    private static int filling(int[] digits) {
        List<Integer> line = IntStream.of(digits).boxed().toList();
        int one = line.indexOf(1);
        int top = line.indexOf(digits.length);
        return sum(digits, Math.min(one, top) + 1, Math.max(one, top));
    }

    private static int visible(int[] digits) {
        int seen = 0;
        int highest = 0;
        for (int digit : digits) {
            seen += digit > highest ? 1 : 0;
            highest = Math.max(highest, digit);
        }
        return seen;
    }
}
