package dev.ninefold.formats.internal.draw.page;

import dev.ninefold.formats.internal.draw.DisplayList;
import dev.ninefold.formats.internal.draw.Graphic;
import dev.ninefold.formats.internal.draw.Graphic.Anchor;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import java.util.ArrayList;
import java.util.List;

/**
 * One page of a book.
 *
 * @param perPage how many figures it has room for
 * @param startsSection whether it is the first page of the puzzles or of the solutions
 */
public record BookPage(
        BookContent content, int perPage, List<CaptionedFigure> figures, boolean solutions, boolean startsSection) {
    /** The smallest cells, in points, for a puzzle that is written in and for a solution that is only read. */
    private static final double CELL_TO_SOLVE = 23.5;

    private static final double CELL_TO_READ = 11;

    public static List<BookPage> all(BookContent content) {
        List<Integer> choices = List.of(content.perPage());
        if (content.perPage() == 0) {
            // A puzzle or two get the whole page.
            int count = content.puzzles().size();
            choices = count <= 1 ? List.of(1) : count == 2 ? List.of(2, 1) : List.of(6, 4, 2, 1);
        }
        List<BookPage> pages = new ArrayList<>(paginate(content, content.puzzles(), choices, false));
        pages.addAll(paginate(content, content.solutions(), List.of(12, 6, 4, 2, 1), true));
        return pages.isEmpty() ? List.of(new BookPage(content, 1, List.of(), false, true)) : pages;
    }

    /**
     * Splits figures into pages. Each page gets the number of places, among {@code choices}, that fits most of the next
     * figures with large enough cells. The last choice takes figures of any size.
     */
    private static List<BookPage> paginate(
            BookContent content, List<CaptionedFigure> figures, List<Integer> choices, boolean solutions) {
        List<BookPage> pages = new ArrayList<>();
        int next = 0;
        while (next < figures.size()) {
            int most = 0;
            int chosen = 0;
            for (int perPage : choices) {
                boolean last = perPage == choices.getLast();
                double smallest = solutions ? CELL_TO_READ : CELL_TO_SOLVE;
                FigureArea area = figureArea(content, perPage);
                long count = figures.subList(next, Math.min(figures.size(), next + perPage)).stream()
                        .map(CaptionedFigure::figure)
                        .takeWhile(figure -> last || figure == null || area.suits(figure, smallest))
                        .count();
                if (count > most) {
                    most = (int) count;
                    chosen = perPage;
                }
            }
            pages.add(new BookPage(content, chosen, figures.subList(next, next + most), solutions, next == 0));
            next += most;
        }
        return pages;
    }

    private static int columns(int perPage) {
        return (int) Math.sqrt(perPage);
    }

    private static double gap(int perPage) {
        return perPage > 6 ? 16 : 24;
    }

    private static FigureArea figureArea(BookContent content, int perPage) {
        int columns = columns(perPage);
        int rows = perPage / columns;
        double gap = gap(perPage);
        return new FigureArea((content.bodyWidth() + gap) / columns - gap, (content.bodyHeight() + gap) / rows - gap);
    }

    int columns() {
        return columns(perPage);
    }

    public FigureArea figureArea() {
        return figureArea(content, perPage);
    }

    /** Draws the page with that number, from 1. Odd pages lie on the right, so their binding is on their left. */
    public void draw(DisplayList displayList, int number) {
        boolean odd = number % 2 == 1;
        double left = odd ? content.innerMargin() : content.outerMargin();
        double right = left + content.bodyWidth();
        drawHeading(displayList, left, right, odd);
        FigureArea area = figureArea();
        double gap = gap(perPage);
        double tallest = figures.stream().mapToDouble(area::heightOf).max().orElse(0);
        for (int i = 0; i < figures.size(); i++) {
            int row = i / columns();
            // A little above the middle, which looks centred.
            double y = content.topMargin() + row * (area.height() + gap) + (area.height() - tallest) * 0.4;
            area.draw(figures.get(i), displayList, left + (i % columns()) * (area.width() + gap), y);
        }
        displayList.add(new Graphic.Text(
                String.valueOf(number),
                odd ? right : left,
                content.height() - content.outerMargin() + 6,
                odd ? Anchor.END : Anchor.START,
                new TextStyle(9, false, Graphic.BLACK)));
    }

    private void drawHeading(DisplayList displayList, double left, double right, boolean odd) {
        // As in any book, the left page names the whole and the right page the part.
        String text = solutions && (startsSection || odd || content.title().isEmpty()) ? "Solutions" : content.title();
        if (text.isEmpty()) {
            return;
        }
        double rule = content.topMargin() - 16;
        if (startsSection) {
            displayList.addFitted(
                    text, left, rule - 8, Anchor.START, new TextStyle(18, true, Graphic.BLACK), right - left);
        } else {
            TextStyle style = new TextStyle(9, false, Graphic.MUTED);
            displayList.addFitted(
                    text, odd ? right : left, rule - 6, odd ? Anchor.END : Anchor.START, style, right - left);
        }
        displayList.add(new Graphic.Lines(0.4, Graphic.BLACK, List.of(new Graphic.Segment(left, rule, right, rule))));
    }
}
