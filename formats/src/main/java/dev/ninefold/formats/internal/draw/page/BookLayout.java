package dev.ninefold.formats.internal.draw.page;

import dev.ninefold.formats.internal.draw.DisplayList;
import dev.ninefold.formats.internal.draw.Graphic;
import dev.ninefold.formats.internal.draw.Graphic.Anchor;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Function;

/** Puts a book on numbered pages. The contents and the notes of where solutions are take their numbers from this. */
public final class BookLayout {

    public static final String CONTENTS = "Contents";
    private static final String SOLUTIONS = "Solutions";

    private final BookContent content;
    private final PageFrame frame;
    private final DisplayList.TextMeasurer measurer;
    private final List<Page> pages = new ArrayList<>();
    private final List<Block> contents = new ArrayList<>();

    /** By the puzzle's number. */
    private final Map<String, Integer> solutionPages = new HashMap<>();

    private final int lastOfPuzzles;
    private int firstOfSolutions;

    /** Takes the lines of the contents as an earlier layout gave them. */
    private BookLayout(BookContent content, PageFrame frame, DisplayList.TextMeasurer measurer, List<Block> earlier) {
        this.content = content;
        this.frame = frame;
        this.measurer = measurer;
        List<Block> front = content.front().apply(earlier);
        if (!front.isEmpty()) {
            pages.addAll(TextFlow.pages(content.title(), front, frame, measurer));
        }
        for (int i = 0; i < pages.size() && isBound(); i++) {
            int page = i + 1;
            TextFlow.partOpenedBy(pages.get(i))
                    .filter(heading -> !heading.equals(CONTENTS))
                    .ifPresent(heading -> contents.add(new Block.Reference(heading, "", page)));
        }
        content.chapters().forEach(this::addChapter);
        lastOfPuzzles = pages.size();
        addSolutions();
        // A bound book ends with the back of a leaf.
        turnToRightIf(isBound());
    }

    /** The pages of the half that is wanted, by their numbers in the whole. There is at least one. */
    public static SortedMap<Integer, Page> pages(BookContent content, DisplayList.TextMeasurer measurer) {
        BookLayout layout = new BookLayout(content, content.frame(), measurer, List.of());
        for (List<Block> shown = List.of(); !layout.isSettled(shown); ) {
            shown = layout.contents;
            layout = new BookLayout(content, layout.frame.boundWith(layout.pages.size()), measurer, shown);
        }
        SortedMap<Integer, Page> all = Page.numbered(layout.pages);
        SortedMap<Integer, Page> wanted = switch (content.only()) {
            case PUZZLES -> all.headMap(layout.lastOfPuzzles + 1);
            case SOLUTIONS -> all.tailMap(layout.firstOfSolutions);
            case null -> all;
        };
        return wanted.isEmpty()
                ? Page.numbered(List.of(layout.figurePage(
                        content.title(), "", true, new PageOfFigures(layout.frame, 1, 0, List.of()), _ -> "")))
                : wanted;
    }

    /** Longer contents and a wider margin only ever add pages, so this comes true. */
    private boolean isSettled(List<Block> shown) {
        return shown.equals(contents) && frame.equals(frame.boundWith(pages.size()));
    }

    private boolean isBound() {
        return content.chapters().stream().anyMatch(chapter -> !chapter.opener().isEmpty());
    }

    private void turnToRightIf(boolean wanted) {
        if (wanted && pages.size() % 2 == 1) {
            pages.add(Page.BLANK);
        }
    }

    private void addChapter(BookContent.Chapter chapter) {
        boolean hasOpener = !chapter.opener().isEmpty();
        if (hasOpener) {
            turnToRightIf(true);
            contents.add(new Block.Reference(
                    chapter.title(),
                    content.chapters().size() == 1 ? "" : BookContent.Chapter.range(chapter.puzzles()),
                    pages.size() + 1));
            pages.addAll(TextFlow.pages(content.title(), chapter.opener(), frame, measurer));
        }
        TextStyle style = new TextStyle(frame.type(11), false, Graphic.BLACK);
        List<String> lines = new LineBreaker(measurer).lines(chapter.instruction(), style, frame.bodyWidth());
        double leading = 1.3 * style.size();
        List<PageOfFigures> grids =
                PageOfFigures.ofPuzzles(chapter.puzzles(), frame, content.perPage(), lines.size() * leading);
        for (int i = 0; i < grids.size(); i++) {
            boolean opening = i == 0 && !hasOpener;
            // A sheet without an opener may be loose, so each of its pages has its heading.
            String whole = hasOpener || chapter.title().isEmpty() ? content.title() : "";
            Page page = figurePage(whole, chapter.title(), opening, grids.get(i), this::whereSolutionIs);
            pages.add(
                    !opening
                            ? page
                            : (displayList, number) -> {
                                page.draw(displayList, number);
                                if (!chapter.title().isEmpty()) {
                                    frame.drawTitleBeside(displayList, content.title(), chapter.title(), number);
                                }
                                for (int line = 0; line < lines.size(); line++) {
                                    double baseline = frame.topMargin() - 10 + style.size() + line * leading;
                                    displayList.add(new Graphic.Text(
                                            lines.get(line), frame.left(number), baseline, Anchor.START, style));
                                }
                            });
        }
    }

    private String whereSolutionIs(CaptionedFigure puzzle) {
        Integer page = solutionPages.get(puzzle.number());
        return page == null ? "" : "Solution on page " + page;
    }

    private void addSolutions() {
        boolean any = !content.solutions().isEmpty();
        turnToRightIf(any && isBound());
        firstOfSolutions = pages.size() + 1;
        if (any && isBound()) {
            contents.add(new Block.Reference(SOLUTIONS, "", firstOfSolutions));
        }
        for (PageOfFigures grid : PageOfFigures.ofSolutions(content.solutions(), frame)) {
            pages.add(figurePage(content.title(), SOLUTIONS, pages.size() + 1 == firstOfSolutions, grid, _ -> ""));
            grid.figures().forEach(solution -> solutionPages.putIfAbsent(solution.number(), pages.size()));
        }
    }

    private Page figurePage(
            String whole, String part, boolean opening, PageOfFigures grid, Function<CaptionedFigure, String> noteOf) {
        return (displayList, number) -> {
            frame.drawHeading(displayList, whole, part, opening, number);
            grid.draw(displayList, number, noteOf);
            frame.drawNumber(displayList, number);
        };
    }
}
