package dev.ninefold.testing;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded rules of every name for one single grid: arbitrary ones, and ones that are true of a solution. */
public final class RandomRules {
    private static final int LONGEST = 8;

    private final Layout layout;
    private final int size;
    private final Random random;

    public RandomRules(Layout layout, Random random) {
        this.layout = layout;
        this.random = random;
        size = layout.size();
    }

    /** A well-formed rule that may be impossible. Its line may close or cross itself. */
    public Rule arbitrary(String name) {
        return draw(name, 1 + random.nextInt(random.nextBoolean() ? 4 : LONGEST));
    }

    /** A rule that a solution keeps, if one turns up. */
    public Optional<Rule> trueOf(Grid solution, String name) {
        RuleOracle oracle = new RuleOracle(layout);
        byte[] digits = solution.digits();
        for (int length = 1 + random.nextInt(LONGEST); length > 0; length--) {
            for (int tries = (length == 1 ? 8 : 1) * size * size; tries > 0; tries--) {
                Rule rule = draw(name, length);
                if (RuleOracle.allHold(oracle.demands(rule), digits)) {
                    return Optional.of(rule);
                }
            }
        }
        return Optional.empty();
    }

    /** Cages of up to so many cells that cover the grid, with the sums of a solution. */
    public List<Rule> cages(Grid solution, int largest) {
        List<Place> free = everyPlace();
        List<Rule> cages = new ArrayList<>();
        while (!free.isEmpty()) {
            List<Place> cage = new ArrayList<>(List.of(free.removeLast()));
            for (int more = random.nextInt(largest / 2, largest); more > 0; more--) {
                free.stream()
                        .filter(next -> cage.stream().anyMatch(own -> shareSide(own, next))
                                && cage.stream().noneMatch(own -> digit(solution, own) == digit(solution, next)))
                        .findFirst()
                        .ifPresent(cage::add);
                free.removeAll(cage);
            }
            int sum = cage.stream().mapToInt(own -> digit(solution, own)).sum();
            cages.add(new Rule("cage", cage, List.of(sum)));
        }
        return cages;
    }

    /** The dots and letters that spare the pairs in which a solution would break a variant such as {@code non-xv}. */
    public List<Rule> sparing(Grid solution) {
        List<Rule> marks = new ArrayList<>();
        for (Variant variant : List.of(Variant.NON_CONSECUTIVE, Variant.NON_RATIO, Variant.NON_XV)) {
            if (layout.shape().has(variant)) {
                new RuleOracle(layout)
                        .demands(variant).stream()
                                .filter(demand -> !demand.holds(solution.digits()))
                                .forEach(demand -> marks.add(mark(variant, demand.cells(), solution)));
            }
        }
        return marks;
    }

    private Rule mark(Variant variant, List<Integer> pair, Grid solution) {
        List<Place> places = pair.stream().map(layout::place).toList();
        int a = solution.digit(pair.getFirst());
        int b = solution.digit(pair.getLast());
        return switch (variant) {
            case NON_XV -> new Rule("xv", places, List.of(a + b));
            case NON_RATIO -> new Rule("ratio", places, List.of(Math.max(a, b) / Math.min(a, b)));
            default -> new Rule("difference", places, List.of());
        };
    }

    private Rule draw(String name, int length) {
        List<Integer> none = List.of();
        int few = Math.min(length, size + 1);
        return switch (name) {
            case "cage" -> new Rule(name, group(few), random.nextInt(6) == 0 ? none : sumOf(few));
            case "region", "odd", "even" -> new Rule(name, group(few), none);
            case "minimum", "maximum", "row-index", "column-index", "box-index" ->
                new Rule(name, group((length + 1) / 2), none);
            case "clone" -> new Rule(name, join(group((length + 1) / 2), group((length + 1) / 2)), none);
            case "quad" ->
                new Rule(
                        name,
                        square(),
                        random.ints((length + 1) / 2, 1, size + 1).boxed().toList());
            case "thermo", "slow-thermo", "renban", "nabner", "palindrome", "entropic", "modular", "zipper" ->
                new Rule(name, line(length + 1), none);
            case "double-arrow", "between", "region-sum" -> new Rule(name, line(length + 2), none);
            case "whisper" -> new Rule(name, line(length + 1), maybe(1, size));
            case "arrow" -> arrow(length);
            case "difference" -> new Rule(name, pair(), maybe(1, size));
            case "ratio" -> new Rule(name, pair(), maybe(2, size + 1));
            case "xv" -> new Rule(name, pair(), List.of(random.nextBoolean() ? 5 : 10));
            case "greater" -> new Rule(name, pair(), none);
            case "little-killer" -> {
                List<Place> diagonal = ray(random.nextBoolean() ? 1 : -1);
                yield new Rule(name, diagonal, sumOf(diagonal.size()));
            }
            case "sandwich", "x-sum" -> new Rule(name, ray(0), List.of(random.nextInt(size * (size + 1) / 2 + 2)));
            case "skyscraper" -> new Rule(name, ray(0), List.of(random.nextInt(size + 2)));
            default -> throw new AssertionError("no rule called " + name + " can be drawn");
        };
    }

    private Rule arrow(int length) {
        int bulb = length < 3 || random.nextBoolean() ? 1 : random.nextInt(8) == 0 ? 3 : 2;
        return new Rule("arrow", line(bulb + length), bulb == 1 ? List.of() : List.of(bulb));
    }

    private List<Integer> sumOf(int cells) {
        return List.of(random.nextInt(cells * size + 2));
    }

    private List<Integer> maybe(int least, int most) {
        return random.nextBoolean() ? List.of() : List.of(random.nextInt(least, most + 1));
    }

    /** Different cells, which mostly lie together. */
    private List<Place> group(int count) {
        List<Place> group = new ArrayList<>();
        boolean scattered = random.nextInt(4) == 0;
        for (Place at = anyPlace(); group.size() < count; at = scattered ? anyPlace() : beside(at, _ -> true)) {
            if (!group.contains(at)) {
                group.add(at);
            }
        }
        return group;
    }

    private List<Place> line(int length) {
        List<Place> line = new ArrayList<>(List.of(anyPlace()));
        boolean crosses = random.nextInt(4) == 0;
        while (line.size() < length) {
            line.add(beside(line.getLast(), next -> !line.contains(next) || random.nextInt(crosses ? 2 : 100) == 0));
        }
        if (length > 2 && distance(line.getFirst(), line.getLast()) == 1 && random.nextBoolean()) {
            line.add(line.getFirst());
        }
        return line;
    }

    private List<Place> pair() {
        Place first = anyPlace();
        return List.of(first, beside(first, next -> shareSide(first, next)));
    }

    private List<Place> square() {
        int row = random.nextInt(size - 1);
        int column = random.nextInt(size - 1);
        return IntStream.range(0, 4)
                .mapToObj(i -> new Place(0, row + i / 2, column + i % 2))
                .toList();
    }

    /** The cells from any edge inwards, moving sideways by {@code slant} with each step. */
    private List<Place> ray(int slant) {
        int start = random.nextInt(size);
        boolean across = random.nextBoolean();
        boolean backwards = random.nextBoolean();
        return IntStream.range(0, size)
                .mapToObj(i -> {
                    int depth = backwards ? size - 1 - i : i;
                    return across ? new Place(0, start + slant * i, depth) : new Place(0, depth, start + slant * i);
                })
                .filter(this::isOnGrid)
                .toList();
    }

    private Place beside(Place at, Predicate<Place> suits) {
        while (true) {
            Place next = new Place(0, at.row() + random.nextInt(3) - 1, at.column() + random.nextInt(3) - 1);
            if (!next.equals(at) && isOnGrid(next) && suits.test(next)) {
                return next;
            }
        }
    }

    private Place anyPlace() {
        return layout.place(random.nextInt(size * size));
    }

    private List<Place> everyPlace() {
        List<Place> places = new ArrayList<>(
                IntStream.range(0, size * size).mapToObj(layout::place).toList());
        Collections.shuffle(places, random);
        return places;
    }

    private boolean isOnGrid(Place place) {
        return Math.min(place.row(), place.column()) >= 0 && Math.max(place.row(), place.column()) < size;
    }

    private int digit(Grid solution, Place place) {
        return solution.digit(place.row() * size + place.column());
    }

    private static List<Place> join(List<Place> first, List<Place> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static boolean shareSide(Place a, Place b) {
        return Math.abs(a.row() - b.row()) + Math.abs(a.column() - b.column()) == 1;
    }

    private static int distance(Place a, Place b) {
        return Math.max(Math.abs(a.row() - b.row()), Math.abs(a.column() - b.column()));
    }
}
