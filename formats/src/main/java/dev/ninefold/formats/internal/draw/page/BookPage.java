package dev.ninefold.formats.internal.draw.page;

import dev.ninefold.formats.internal.draw.DisplayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One page of a book.
 *
 * @param perPage how many figures it has room for
 * @param startsSection whether it is the first page of the puzzles or of the solutions
 */
public record BookPage(
        BookContent content, int perPage, List<CaptionedFigure> figures, boolean solutions, boolean startsSection)
        implements Page {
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
        return new FigureArea(
                (content.frame().bodyWidth() + gap) / columns - gap,
                (content.frame().bodyHeight() + gap) / rows - gap);
    }

    int columns() {
        return columns(perPage);
    }

    public FigureArea figureArea() {
        return figureArea(content, perPage);
    }

    @Override
    public void draw(DisplayList displayList, int number) {
        PageFrame frame = content.frame();
        double left = frame.left(number);
        // As in any book, the left page names the whole and the right page the part.
        boolean namesPart = solutions
                && (startsSection || number % 2 == 1 || content.title().isEmpty());
        frame.drawHeading(displayList, namesPart ? "Solutions" : content.title(), startsSection, number);
        FigureArea area = figureArea();
        double gap = gap(perPage);
        double tallest = figures.stream().mapToDouble(area::heightOf).max().orElse(0);
        for (int i = 0; i < figures.size(); i++) {
            int row = i / columns();
            // A little above the middle, which looks centred.
            double y = frame.topMargin() + row * (area.height() + gap) + (area.height() - tallest) * 0.4;
            area.draw(figures.get(i), displayList, left + (i % columns()) * (area.width() + gap), y);
        }
        frame.drawNumber(displayList, number);
    }

    @Override
    public Optional<String> bookmark() {
        return startsSection ? Optional.of(solutions ? "Solutions" : "Puzzles") : Optional.empty();
    }
}
