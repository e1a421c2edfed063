package dev.ninefold.formats.internal.write.book;

import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.StepOverlay;
import dev.ninefold.formats.internal.draw.page.Block;
import dev.ninefold.formats.internal.draw.page.BookContent;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.decoration.KeyEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a reader is told before the puzzles of one chapter: their rules, and what their level asks for. */
final class ChapterOpener {

    private final String title;
    private final List<FigureCaptioner.Figures> figures;
    private final List<GridFigure> grids;

    ChapterOpener(String title, List<FigureCaptioner.Figures> figures) {
        this.title = title;
        this.figures = figures;
        grids = figures.stream()
                .map(each -> each.puzzle().figure())
                .filter(Objects::nonNull)
                .toList();
    }

    /** Reads "Very easy" or "Level 1". */
    static Optional<Level> levelOf(String words) {
        String name = words.toLowerCase(Locale.ROOT).replaceFirst("^level ", "").replace(' ', '-');
        return Stream.of(Level.values())
                .filter(level -> name.equals(level.toString()) || name.equals(String.valueOf(level.number())))
                .findFirst();
    }

    /** Whether its puzzles have the same kinds of rules, so that none needs a key of its own. */
    boolean statesEveryKey() {
        return grids.stream().map(ChapterOpener::keyTexts).distinct().count() == 1;
    }

    private static List<String> keyTexts(GridFigure figure) {
        return figure.ruleKey().stream().map(KeyEntry::text).toList();
    }

    /** The rules of the houses, in a line or two. */
    String instruction() {
        return String.join(" ", HouseInstructions.of(grids));
    }

    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        List<GridFigure> shapes = grids.stream()
                .filter(grid -> grid.layout().shape().regions() == null
                        && grid.layout().shape().variants().stream().anyMatch(variant -> !variant.isRule()))
                .map(grid -> grid.layout().base())
                .distinct()
                .map(layout -> new GridFigure(Grid.empty(layout), null, Symbols.STANDARD, false, false))
                .filter(shape -> shape.layout().layers() == 1)
                .toList();
        blocks.add(new Block.Part("", true));
        blocks.add(new Block.Space(shapes.isEmpty() ? 0.17 : 0.02));
        blocks.add(new Block.Display(title, 2.7, true));
        blocks.add(new Block.Display(
                BookContent.Chapter.range(
                        figures.stream().map(FigureCaptioner.Figures::puzzle).toList()),
                1.2,
                false));
        blocks.add(new Block.Space(0.035));
        blocks.add(new Block.Display(instruction(), 1, false));
        blocks.add(new Block.Key(List.copyOf(grids.stream()
                .flatMap(grid -> grid.ruleKey().stream())
                .collect(Collectors.toMap(KeyEntry::text, entry -> entry, (first, _) -> first, LinkedHashMap::new))
                .values())));
        advice().ifPresent(advice -> blocks.add(new Block.Display(advice, 1, false)));
        blocks.add(new Block.Space(0.02));
        shapes.forEach(shape -> blocks.add(new Block.Illustration(shape, StepOverlay.none(false), List.of())));
        return blocks;
    }

    private Optional<String> advice() {
        List<String> levels =
                figures.stream().map(FigureCaptioner.Figures::level).distinct().toList();
        boolean plain = grids.stream().noneMatch(grid -> grid.layout().hasRules());
        return (levels.size() == 1 && plain ? levelOf(levels.getFirst()) : Optional.<Level>empty())
                .map(level -> switch (level) {
                    case VERY_EASY -> "At this level, there is always a box with only one place left for some digit.";
                    case EASY ->
                        "At this level, it is enough to look for the only place for a digit in a box, "
                                + "a row or a column.";
                    case MEDIUM ->
                        "At this level, ask also which digits a cell can still take, and watch "
                                + "for a digit that is held to one line of a box.";
                    case DIFFICULT ->
                        "At this level, pencil marks help. Look for two cells that share the same two "
                                + "digits, and for a digit that has two places in each of two lines.";
                    case FIENDISH ->
                        "At this level, keep full pencil marks. You will need larger patterns, or "
                                + "short chains of what follows from a choice.";
                    case EXTREME ->
                        "At this level, expect to follow long chains of consequences before the next digit comes.";
                });
    }
}
