package dev.ninefold.jobs.option;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.generate.Recipe;
import dev.ninefold.generate.Twist;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Technique;
import dev.ninefold.symmetry.Symmetry;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The options of {@code generate}. */
public final class GenerateOptions {
    /** Both ends are included. */
    public record Range<T>(T from, T to) {}

    /** What {@code --variant} names for the generator. */
    public record VariantsAndKinds(Set<Variant> variants, Set<PuzzleKind> kinds) {}

    /** It takes the place of {@link InputOptions#VARIANT}. */
    public static final Option<VariantsAndKinds> VARIANT = new Option<>(
            "variant",
            "LIST",
            "The rules: " + Variant.names() + "; and the kinds " + Option.names(PuzzleKind.values())
                    + ". Most combine, as in killer,x.",
            GenerateOptions::variantsAndKinds);

    public static final Option<Long> COUNT =
            Option.number("count", 0, WorkOptions.MAX_COUNT, "How many puzzles (default: 1).");

    public static final Option<Optional<Level>> LEVEL = new Option<>(
            "level",
            "LEVEL",
            "very-easy, easy, medium, difficult, fiendish, extreme, 1 to 6, or any (the default).",
            GenerateOptions::level);

    public static final Option<Range<Rating>> RATING = new Option<>(
            "rating",
            "A..B",
            "A range of ratings, such as 4.2..4.4 or 9.0.. for 9.0 and up.",
            text -> range(text, Rating::parse, new Rating(0), Rating.MAX, "4.2..4.4, 9.0.. or 7.2"));

    public static final Option<Technique> REQUIRES = Option.choice(
            "requires", "NAME", Technique.values(), "A technique that the puzzle needs, such as swordfish.");

    public static final Option<Range<Integer>> CLUES = new Option<>(
            "clues",
            "N|A..B",
            "The number of givens, or a range such as 24..28.",
            text -> range(text, GenerateOptions::givens, 0, Integer.MAX_VALUE, "30, 24..28 or ..22"));

    public static final Option<String> PATTERN = new Option<>(
            "pattern",
            "CELLS",
            "Givens exactly where CELLS, such as a puzzle, has no blank (. 0 - or _).",
            text -> text.replaceAll("\\s", ""));

    public static final Option<Symmetry> SYMMETRY = Option.choice(
            "symmetry",
            "NAME",
            Symmetry.values(),
            "The pattern of the givens, cages and lines: " + Option.names(Symmetry.values()) + ".");

    public static final Option<Boolean> MINIMAL =
            Option.flag("minimal", "No given can go or, with a symmetry, no symmetric group of them.");

    public static final Option<Twist> TWIST = Option.choice(
            "twist", "NAME", Twist.values(), "twisted (an empty house), wicked (a starved digit) or evil (a pattern).");

    public static final Option<Boolean> SINGLE_PATH =
            Option.flag("single-path", "Prefer puzzles with one way forward at each step.");

    public static final Option<Long> SIZE =
            Option.number("size", 2, Box.MAX_SIZE, "The number of digits, such as 6 or 16 (default: 9).");

    public static final Option<Boolean> GRADE =
            Option.flag("grade", "Put each puzzle's grade in its record (default: if the format can show it).");

    public static final Option<Boolean> NO_GRADE = Option.flag("no-grade", "Leave the grade out.");

    /** Takes the place of the common option, since an order has no record for a puzzle that was not found. */
    private static final Option<Long> MAX_STEPS = Option.number(
            WorkOptions.MAX_STEPS.name(),
            0,
            Long.MAX_VALUE,
            "End the order short if a puzzle is not found in N steps.");

    /** The options that make puzzles rarer. */
    public static final List<Option<?>> DEMANDS =
            List.of(LEVEL, RATING, REQUIRES, CLUES, PATTERN, SYMMETRY, MINIMAL, TWIST);

    public static final List<Option<?>> ALL = List.of(
            COUNT,
            LEVEL,
            RATING,
            REQUIRES,
            CLUES,
            PATTERN,
            SYMMETRY,
            MINIMAL,
            TWIST,
            SINGLE_PATH,
            SIZE,
            GRADE,
            NO_GRADE,
            VARIANT,
            MAX_STEPS);

    private GenerateOptions() {}

    /**
     * The recipe that the options describe. Throws {@link OptionException} with the reason if no puzzle can meet it.
     */
    public static Recipe recipe(Options options) {
        Recipe.Builder recipe = Recipe.builder()
                .shape(shape(options))
                .minimal(options.isOn(MINIMAL))
                .singlePath(options.isOn(SINGLE_PATH));
        options.get(VARIANT).ifPresent(named -> recipe.kinds(named.kinds().toArray(PuzzleKind[]::new)));
        options.get(LEVEL).flatMap(level -> level).ifPresent(recipe::level);
        options.get(RATING).ifPresent(range -> recipe.rating(range.from(), range.to()));
        options.get(REQUIRES).ifPresent(recipe::requires);
        options.get(CLUES).ifPresent(range -> recipe.clues(range.from(), range.to()));
        options.get(PATTERN).ifPresent(cells -> recipe.pattern(givens(cells, options)));
        options.get(SYMMETRY).ifPresent(recipe::symmetry);
        options.get(TWIST).ifPresent(recipe::twist);
        try {
            return recipe.buildUntried();
        } catch (IllegalArgumentException e) {
            throw new OptionException(String.valueOf(e.getMessage()));
        }
    }

    /** The shape, or an {@link OptionException} if the options that name it do not go together. */
    public static Shape shape(Options options) {
        Optional<Integer> size = options.get(SIZE).map(Long::intValue);
        Set<Variant> variants =
                options.get(VARIANT).map(VariantsAndKinds::variants).orElse(Set.of());
        Shape shape = InputOptions.shape(
                variants,
                options,
                size.or(() -> sizeOfPattern(options, variants)).map(Box::ofSize).orElse(Box.CLASSIC));
        if (size.isPresent() && size.get() != shape.box().size()) {
            throw new OptionException(
                    "--box " + shape.box() + " holds " + shape.box().size() + " digits, but --size is " + size.get());
        }
        return shape;
    }

    /** The side of a pattern that is a square, unless a variant has a board of its own. */
    private static Optional<Integer> sizeOfPattern(Options options, Set<Variant> variants) {
        int cells = options.get(PATTERN)
                .map(text -> text.codePointCount(0, text.length()))
                .orElse(0);
        int side = (int) Math.sqrt(cells);
        boolean square = side * side == cells && side >= 2 && side <= Box.MAX_SIZE;
        return square && variants.stream().allMatch(variant -> variant.board().isEmpty())
                ? Optional.of(side)
                : Optional.empty();
    }

    /** The cells that a pattern fills. 0 is a blank unless it is one of the symbols. */
    private static int[] givens(String pattern, Options options) {
        int[] marks = pattern.codePoints().toArray();
        Shape shape = shape(options);
        int cells = shape.has(Variant.JIGSAW)
                ? shape.box().size() * shape.box().size()
                : Layout.of(shape).cellCount();
        if (marks.length != cells) {
            throw new OptionException("--pattern has " + marks.length + " cells, and the grid has " + cells);
        }
        String blanks =
                options.get(InputOptions.SYMBOLS).orElse(Symbols.STANDARD).digit('0') == 0 ? ".0-_" : ".-_";
        int[] givens = IntStream.range(0, cells)
                .filter(cell -> blanks.indexOf(marks[cell]) < 0)
                .toArray();
        if (givens.length == cells) {
            throw new OptionException("--pattern has no blank; write those as . 0 - or _");
        }
        return givens;
    }

    private static VariantsAndKinds variantsAndKinds(String names) {
        Set<Variant> variants = EnumSet.noneOf(Variant.class);
        Set<PuzzleKind> kinds = EnumSet.noneOf(PuzzleKind.class);
        try {
            for (String name : names.split(",", -1)) {
                PuzzleKind.named(name.strip()).ifPresentOrElse(kinds::add, () -> variants.addAll(Variant.parse(name)));
            }
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    e.getMessage() + "; the kinds are " + Option.names(PuzzleKind.values()), e);
        }
        return new VariantsAndKinds(variants, kinds);
    }

    private static Optional<Level> level(String text) {
        try {
            return text.equalsIgnoreCase("any") ? Optional.empty() : Optional.of(Level.parse(text));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("expected any, 1 to 6, or one of " + Option.names(Level.values()), e);
        }
    }

    private static int givens(String text) {
        if (!text.matches("\\d{1,9}")) {
            throw new IllegalArgumentException("not a number of givens");
        }
        return Integer.parseInt(text);
    }

    private static <T> Range<T> range(String text, Function<String, T> end, T least, T most, String examples) {
        int dots = text.indexOf("..");
        try {
            if (dots < 0) {
                return new Range<>(end.apply(text), end.apply(text));
            }
            String from = text.substring(0, dots);
            String to = text.substring(dots + 2);
            return new Range<>(from.isEmpty() ? least : end.apply(from), to.isEmpty() ? most : end.apply(to));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("expected a number or a range, such as " + examples, e);
        }
    }
}
