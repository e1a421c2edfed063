package dev.ninefold.jobs;

import dev.ninefold.explain.Teacher;
import dev.ninefold.formats.write.Book;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.Paper;
import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.generate.Twist;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.RuleForm;
import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Status;
import dev.ninefold.symmetry.Symmetry;
import dev.ninefold.textbook.Strategy;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The values that options can take, so that a client's menus need no copy of them.
 *
 * @param ruleVariants those of the variants that demand more than houses can say
 * @param kinds what {@code generate} also takes among its variants
 */
public record Catalog(
        List<OperationItem> operations,
        List<Variant> variants,
        List<Variant> ruleVariants,
        List<PuzzleKind> kinds,
        List<RuleForm> rules,
        List<SizeItem> sizes,
        List<LevelItem> levels,
        List<TechniqueItem> techniques,
        List<Symmetry> symmetries,
        List<FormatItem> formats,
        List<String> papers,
        List<Integer> perPage) {
    public record OperationItem(Operation name, String summary, Service service, boolean input) {}

    public record SizeItem(int size, String box) {}

    public record LevelItem(Level name, double lowest, double highest) {}

    public record TechniqueItem(Technique name, String title, double rating, boolean needsRules) {}

    public record FormatItem(Format name, String extension) {}

    /** Every table whose names stand in options, records or the catalog. */
    public static List<Class<? extends Enum<?>>> tables() {
        return List.of(
                Operation.class,
                Service.class,
                Status.class,
                Variant.class,
                PuzzleKind.class,
                Level.class,
                Technique.class,
                Symmetry.class,
                Twist.class,
                Strategy.class,
                Format.class);
    }

    public static Catalog current() {
        return new Catalog(
                Stream.of(Operation.values())
                        .map(each -> new OperationItem(each, each.summary(), each.service(), each.readsPuzzles()))
                        .toList(),
                List.of(Variant.values()),
                Stream.of(Variant.values()).filter(Variant::isRule).toList(),
                List.of(PuzzleKind.values()),
                Rule.names().stream().map(RuleForm::of).toList(),
                IntStream.of(4, 6, 8, 9, 12, 16, 25)
                        .mapToObj(size -> new SizeItem(size, Box.ofSize(size).toString()))
                        .toList(),
                Stream.of(Level.values())
                        .map(each -> new LevelItem(
                                each, each.lowest().value(), each.highest().value()))
                        .toList(),
                Stream.of(Technique.values())
                        .map(each -> new TechniqueItem(
                                each, Teacher.title(each), each.baseRating().value(), each.needsRules()))
                        .toList(),
                List.of(Symmetry.values()),
                Stream.of(Format.values())
                        .map(each -> new FormatItem(each, each.extension()))
                        .toList(),
                Paper.USUAL.stream().map(Paper::name).toList(),
                Book.PER_PAGE);
    }
}
