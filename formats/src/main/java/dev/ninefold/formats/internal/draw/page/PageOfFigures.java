package dev.ninefold.formats.internal.draw.page;

import dev.ninefold.formats.internal.draw.DisplayList;
import dev.ninefold.formats.internal.draw.Graphic;
import dev.ninefold.formats.internal.draw.Graphic.Anchor;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The figures of one page, in rows and columns.
 *
 * @param perPage how many it has room for
 * @param above what is taken from the top of the page's body, in points
 */
public record PageOfFigures(PageFrame frame, int perPage, double above, List<CaptionedFigure> figures) {

    /** The smallest cells for a puzzle that is written in and for a solution that is only read, in points. */
    private static final double CELL_TO_SOLVE = 23.5;

    private static final double CELL_TO_READ = 11;

    /** The same in sizes of the smallest type. */
    private static final double TYPES_TO_SOLVE = 1.9;

    private static final double TYPES_TO_READ = 1.3;

    /**
     * Puts puzzles on pages. One or two get a whole page between them.
     *
     * @param perPage 0 to choose by their size
     * @param above what the first page has less
     */
    public static List<PageOfFigures> ofPuzzles(
            List<CaptionedFigure> puzzles, PageFrame frame, int perPage, double above) {
        List<Integer> choices = perPage > 0
                ? List.of(perPage)
                : Stream.of(6, 4, 2, 1)
                        .filter(choice -> puzzles.size() > 2 || choice <= Math.max(1, puzzles.size()))
                        .toList();
        return paginate(puzzles, frame, choices, Math.max(CELL_TO_SOLVE, TYPES_TO_SOLVE * frame.smallestType()), above);
    }

    public static List<PageOfFigures> ofSolutions(List<CaptionedFigure> solutions, PageFrame frame) {
        return paginate(
                solutions,
                frame,
                List.of(12, 6, 4, 2, 1),
                Math.max(CELL_TO_READ, TYPES_TO_READ * frame.smallestType()),
                0);
    }

    /**
     * Each page gets the number of places, among {@code choices}, that fits most of the next figures with large enough
     * cells. The last choice takes figures of any size.
     */
    private static List<PageOfFigures> paginate(
            List<CaptionedFigure> figures, PageFrame frame, List<Integer> choices, double smallestCell, double above) {
        List<PageOfFigures> pages = new ArrayList<>();
        for (int next = 0;
                next < figures.size();
                next += pages.getLast().figures.size()) {
            PageOfFigures best = new PageOfFigures(frame, 1, 0, List.of());
            for (int perPage : choices) {
                boolean last = perPage == choices.getLast();
                double taken = next == 0 ? above : 0;
                FigureArea area = new PageOfFigures(frame, perPage, taken, List.of()).area();
                List<CaptionedFigure> fitting = figures.subList(next, Math.min(figures.size(), next + perPage)).stream()
                        .takeWhile(each -> last || each.figure() == null || area.suits(each.figure(), smallestCell))
                        .toList();
                best = fitting.size() > best.figures.size() ? new PageOfFigures(frame, perPage, taken, fitting) : best;
            }
            pages.add(best);
        }
        return pages;
    }

    /** On paper that is wider than high, the longer way is across. */
    private int columns() {
        int fewer = (int) Math.sqrt(perPage);
        return frame.width() > frame.height() ? perPage / fewer : fewer;
    }

    private double gap() {
        return perPage > 6 ? 16 : 24;
    }

    /** In ordinary print, the note under a figure fits in the gap. */
    private double roomForNote() {
        return frame.isLargePrint() ? frame.smallestType() / 2 : 0;
    }

    public FigureArea area() {
        int rows = perPage / columns();
        return new FigureArea(
                (frame.bodyWidth() + gap()) / columns() - gap(),
                (frame.bodyHeight() - above + gap()) / rows - gap() - roomForNote(),
                frame.smallestType());
    }

    /** {@code noteOf} gives what stands under a figure, or an empty text. */
    void draw(DisplayList displayList, int page, Function<CaptionedFigure, String> noteOf) {
        FigureArea area = area();
        double tallest = figures.stream().mapToDouble(area::heightOf).max().orElse(0);
        TextStyle style = new TextStyle(frame.type(7.5), false, Graphic.MUTED);
        for (int i = 0; i < figures.size(); i++) {
            CaptionedFigure figure = figures.get(i);
            int row = i / columns();
            double x = frame.left(page) + (i % columns()) * (area.width() + gap());
            // A little above the middle, which looks centred.
            double y = frame.topMargin()
                    + above
                    + row * (area.height() + roomForNote() + gap())
                    + (area.height() - tallest) * 0.4;
            area.draw(figure, displayList, x, y);
            double right = x + (area.width() + area.widthWithKey(figure)) / 2;
            displayList.addFitted(
                    noteOf.apply(figure),
                    right,
                    y + area.heightOf(figure) + 3 + style.size(),
                    Anchor.END,
                    style,
                    right - x);
        }
    }
}
