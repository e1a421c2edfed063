package dev.ninefold.jobs;

import dev.ninefold.explain.Teacher;
import dev.ninefold.formats.write.Book;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.Paper;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Technique;
import dev.ninefold.symmetry.Symmetry;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The values that options can take, so that a client's menus need no copy of them. */
public record Catalog(
        List<OperationItem> operations,
        List<String> variants,
        List<SizeItem> sizes,
        List<LevelItem> levels,
        List<TechniqueItem> techniques,
        List<String> symmetries,
        List<FormatItem> formats,
        List<String> papers,
        List<Integer> perPage) {
    public record OperationItem(String name, String summary, String service, boolean input) {}

    public record SizeItem(int size, String box) {}

    public record LevelItem(String name, double lowest, double highest) {}

    public record TechniqueItem(String name, String title, double rating) {}

    public record FormatItem(String name, String extension) {}

    public static Catalog current() {
        return new Catalog(
                Stream.of(Operation.values())
                        .map(each -> new OperationItem(
                                each.toString(), each.summary(), each.service().toString(), each.readsPuzzles()))
                        .toList(),
                names(Variant.values()),
                IntStream.of(4, 6, 8, 9, 12, 16, 25)
                        .mapToObj(size -> new SizeItem(size, Box.ofSize(size).toString()))
                        .toList(),
                Stream.of(Level.values())
                        .map(each -> new LevelItem(
                                each.toString(),
                                each.lowest().value(),
                                each.highest().value()))
                        .toList(),
                Stream.of(Technique.values())
                        .map(each -> new TechniqueItem(
                                each.toString(),
                                Teacher.title(each),
                                each.baseRating().value()))
                        .toList(),
                names(Symmetry.values()),
                Stream.of(Format.values())
                        .map(each -> new FormatItem(each.toString(), each.extension()))
                        .toList(),
                names(Paper.values()),
                Book.PER_PAGE);
    }

    private static List<String> names(Object[] values) {
        return Stream.of(values).map(Object::toString).toList();
    }
}
