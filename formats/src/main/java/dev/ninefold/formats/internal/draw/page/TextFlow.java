package dev.ninefold.formats.internal.draw.page;

import dev.ninefold.formats.internal.draw.DisplayList;
import dev.ninefold.formats.internal.draw.Graphic;
import dev.ninefold.formats.internal.draw.Graphic.Anchor;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import dev.ninefold.formats.internal.draw.GridDrawer;
import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.KeyDrawer;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.decoration.Point;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Breaks {@link Block}s into lines and pages. Lengths are in points. */
public final class TextFlow {

    private static final double TYPE = 10;
    private static final double SMALL_TYPE = 8.5;
    private static final double LEADING = 1.35;
    private static final double GAP = 14;
    private static final double INDENT = 10;

    /** A cell of this size has pencil marks of 7 points on a classic grid. */
    private static final double CELL = 28;

    /** Text stands beside a picture only if it gets this much. */
    private static final double NARROWEST_COLUMN = 170;

    /** Something on a page, whose place depends on the side that the page lies on. */
    private interface Item {
        void draw(DisplayList displayList, double left);
    }

    private record TextPage(PageFrame frame, String title, String heading, boolean opening, List<Item> items)
            implements Page {

        @Override
        public void draw(DisplayList displayList, int number) {
            boolean namesPart = opening || number % 2 == 1 || title.isEmpty();
            frame.drawHeading(displayList, namesPart ? heading : title, opening, number);
            items.forEach(item -> item.draw(displayList, frame.left(number)));
            frame.drawNumber(displayList, number);
        }

        @Override
        public Optional<String> bookmark() {
            return opening && !heading.isEmpty() ? Optional.of(heading) : Optional.empty();
        }
    }

    private final String title;
    private final PageFrame frame;
    private final DisplayList.TextMeasurer measurer;
    private final List<TextPage> pages = new ArrayList<>();
    private double y;

    /** Above this height, lines start to the right of a picture. */
    private double pictureBottom;

    private double pictureRight;

    private TextFlow(String title, PageFrame frame, DisplayList.TextMeasurer measurer) {
        this.title = title;
        this.frame = frame;
        this.measurer = measurer;
    }

    /** At least one page. A title, which may be empty, runs at the head of the left-hand ones. */
    public static List<Page> pages(
            String title, List<Block> blocks, PageFrame frame, DisplayList.TextMeasurer measurer) {
        TextFlow flow = new TextFlow(title, frame, measurer);
        if (blocks.isEmpty() || !(blocks.getFirst() instanceof Block.Part)) {
            flow.newPage("", true);
        }
        for (Block block : blocks) {
            switch (block) {
                case Block.Part(String heading) -> flow.newPage(heading, true);
                case Block.Paragraph paragraph -> flow.add(paragraph);
                case Block.Illustration illustration -> flow.add(illustration);
            }
        }
        return List.copyOf(flow.pages);
    }

    /** The size of a figure's cells, so that it fits a page with its key. */
    public static double cellSize(GridFigure figure, PageFrame frame) {
        double wanted = CELL * Math.max(3, Box.ofSize(figure.layout().size()).columns()) / 3;
        double room = frame.bodyHeight() - 6 * TYPE - key(figure, frame).height();
        double fitting = Math.min(frame.bodyWidth() / GridDrawer.width(figure), room / GridDrawer.height(figure));
        return Math.min(figure.layout().rules().isEmpty() ? wanted : 1.3 * wanted, fitting);
    }

    private static KeyDrawer key(GridFigure figure, PageFrame frame) {
        return KeyDrawer.fitting(figure, frame.bodyWidth(), frame.bodyHeight(), SMALL_TYPE);
    }

    private void newPage(String heading, boolean opening) {
        pages.add(new TextPage(frame, title, heading, opening, new ArrayList<>()));
        y = frame.topMargin();
        pictureBottom = 0;
    }

    private void makeRoom(double height) {
        if (y + height > frame.height() - frame.bottomMargin() && y > frame.topMargin()) {
            newPage(pages.getLast().heading(), false);
        }
    }

    private void add(Block.Illustration illustration) {
        GridFigure figure = illustration.figure();
        double cell = cellSize(figure, frame);
        double width = cell * GridDrawer.width(figure);
        double height = cell * GridDrawer.height(figure);
        KeyDrawer key = key(figure, frame);
        boolean beside = figure.key().isEmpty() && frame.bodyWidth() - width - GAP >= NARROWEST_COLUMN;
        makeRoom(height + key.height() + (beside ? 0 : 4 * TYPE));
        double top = y;
        double x = beside ? 0 : (frame.bodyWidth() - width) / 2;
        pages.getLast().items().add((displayList, left) -> {
            GridDrawer.draw(figure, illustration.overlay(), displayList, new Point(left + x, top), cell);
            key.draw(displayList, left, top + height);
        });
        pictureRight = width + GAP;
        pictureBottom = top + height + key.height() + GAP / 2;
        y = beside ? top + GAP : pictureBottom;
        illustration.text().forEach(this::add);
        y = Math.max(y, pictureBottom) + GAP / 2;
    }

    private void add(Block.Paragraph paragraph) {
        double size = paragraph.small() ? SMALL_TYPE : TYPE;
        TextStyle style = new TextStyle(size, false, Graphic.BLACK);
        String lead = paragraph.lead();
        String rest = paragraph.text();
        do {
            makeRoom(size * LEADING);
            double x = (y < pictureBottom ? pictureRight : 0)
                    + Math.min(INDENT * paragraph.indent(), NARROWEST_COLUMN / 2);
            if (!lead.isEmpty()) {
                TextStyle bold = new TextStyle(size, true, Graphic.BLACK);
                int end = lineEnd(lead, bold, frame.bodyWidth() - x, true);
                x += addLine(lead.substring(0, end), x, bold) + size / 2;
                lead = lead.substring(end);
            }
            int end = lead.isEmpty()
                    ? lineEnd(rest, style, frame.bodyWidth() - x, x < frame.bodyWidth() - NARROWEST_COLUMN / 3)
                    : 0;
            addLine(rest.substring(0, end), x, style);
            rest = rest.substring(end);
            y += size * LEADING;
        } while (!lead.isEmpty() || !rest.isEmpty());
        y += paragraph.small() ? 1 : size / 2;
    }

    /** Returns its width. */
    private double addLine(String text, double x, TextStyle style) {
        String line = text.stripTrailing();
        double baseline = y + style.size();
        if (!line.isEmpty()) {
            pages.getLast()
                    .items()
                    .add((displayList, left) ->
                            displayList.add(new Graphic.Text(line, left + x, baseline, Anchor.START, style)));
        }
        return measurer.width(line, style);
    }

    /** How much of a text fits on a line. With {@code atLeastSome}, a word that is too long for it is split. */
    private int lineEnd(String text, TextStyle style, double room, boolean atLeastSome) {
        int end = fitting(text, BreakIterator.getLineInstance(Locale.ROOT), style, room);
        if (end > 0 || !atLeastSome || text.isEmpty()) {
            return end;
        }
        return Math.max(
                text.offsetByCodePoints(0, 1),
                fitting(text, BreakIterator.getCharacterInstance(Locale.ROOT), style, room));
    }

    private int fitting(String text, BreakIterator breaks, TextStyle style, double room) {
        breaks.setText(text);
        int end = 0;
        double used = 0;
        for (int next = breaks.next(); next != BreakIterator.DONE; next = breaks.next()) {
            String piece = text.substring(end, next);
            if (used + measurer.width(piece.stripTrailing(), style) > room) {
                break;
            }
            used += measurer.width(piece, style);
            end = next;
        }
        return end;
    }
}
