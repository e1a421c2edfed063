package dev.ninefold.formats.internal.draw.page;

import dev.ninefold.formats.internal.draw.DisplayList;
import dev.ninefold.formats.internal.draw.Graphic;
import dev.ninefold.formats.internal.draw.Graphic.Anchor;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import dev.ninefold.formats.internal.draw.GridDrawer;
import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.KeyDrawer;
import dev.ninefold.grid.decoration.KeyEntry;
import dev.ninefold.grid.decoration.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Breaks {@link Block}s into lines and pages. Lengths are in points. */
public final class TextFlow {

    private static final double LEADING = 1.35;
    private static final double GAP = 14;
    private static final double INDENT = 10;
    private static final double SMALLEST_SHAPE = 90;

    /** A cell of this size has pencil marks of 7 points on a classic grid. */
    private static final double CELL = 28;

    /** The same without pencil marks, in sizes of running text. */
    private static final double BARE_CELL = 1.7;

    /** Text stands beside a picture only if it gets this many times its size. */
    private static final double NARROWEST_COLUMN = 14;

    /** Something on a page, whose place depends on the side that the page lies on. */
    private interface Item {
        void draw(DisplayList displayList, double left);
    }

    private record TextPage(PageFrame frame, String title, String heading, boolean opening, List<Item> items)
            implements Page {

        @Override
        public void draw(DisplayList displayList, int number) {
            items.forEach(item -> item.draw(displayList, frame.left(number)));
            if (!heading.isEmpty()) {
                frame.drawHeading(displayList, title, heading, opening, number);
                frame.drawNumber(displayList, number);
            }
        }
    }

    private final String title;
    private final PageFrame frame;
    private final DisplayList.TextMeasurer measurer;
    private final List<TextPage> pages = new ArrayList<>();
    private final double type;
    private double spacing = 1;
    private double y;

    /** Above this height, lines start to the right of a picture. */
    private double pictureBottom;

    private double pictureRight;

    private TextFlow(String title, PageFrame frame, DisplayList.TextMeasurer measurer) {
        this.title = title;
        this.frame = frame;
        type = frame.type(11);
        this.measurer = measurer;
    }

    /** At least one page. A title, which may be empty, runs at the head of the left-hand ones. */
    public static List<Page> pages(
            String title, List<Block> blocks, PageFrame frame, DisplayList.TextMeasurer measurer) {
        TextFlow flow = new TextFlow(title, frame, measurer);
        if (blocks.isEmpty() || !(blocks.getFirst() instanceof Block.Part)) {
            flow.newPage("", true);
        }
        for (int from = 0, to = 1; from < blocks.size(); to++) {
            if (to == blocks.size() || blocks.get(to) instanceof Block.Part) {
                flow.addPart(blocks.subList(from, to));
                from = to;
            }
        }
        return List.copyOf(flow.pages);
    }

    /** A part's empty room shrinks if that keeps it to one page. */
    private void addPart(List<Block> part) {
        spacing = 1;
        while (spacing > 0 && part.stream().anyMatch(Block.Space.class::isInstance) && overflows(part)) {
            spacing = Math.max(0, spacing - 0.125);
        }
        spacing = spacing == 0 && overflows(part) ? 1 : spacing;
        part.forEach(this::add);
    }

    private boolean overflows(List<Block> part) {
        TextFlow trial = new TextFlow(title, frame, measurer);
        trial.spacing = spacing;
        part.forEach(trial::add);
        return trial.pages.size() > 1;
    }

    /** The heading of the part that starts on one of these pages, if any does. */
    static Optional<String> partOpenedBy(Page page) {
        return page instanceof TextPage text
                        && text.opening()
                        && !text.heading().isEmpty()
                ? Optional.of(text.heading())
                : Optional.empty();
    }

    private void add(Block block) {
        switch (block) {
            case Block.Part(String heading, boolean onRight) -> {
                if (onRight && pages.size() % 2 == 1) {
                    newPage("", true);
                }
                newPage(heading, true);
            }
            case Block.Paragraph paragraph -> addParagraph(paragraph);
            case Block.Illustration illustration -> addIllustration(illustration);
            case Block.Display display -> addDisplay(display);
            case Block.Space(double share) -> y += spacing * share * frame.bodyHeight();
            case Block.Reference reference -> addReference(reference);
            case Block.Key(List<KeyEntry> entries) ->
                entries.forEach(entry -> addKey(new KeyDrawer(List.of(entry), frame.bodyWidth(), type)));
        }
    }

    /** The size of a figure's cells, so that it fits a page with its key. */
    public static double cellSize(GridFigure figure, PageFrame frame) {
        boolean rules = !figure.layout().rules().isEmpty();
        double wanted = figure.legend() || rules
                ? CELL * (rules ? 1.3 : 1) * figure.marksAcross() / 3
                : BARE_CELL * frame.type(11);
        double room =
                frame.bodyHeight() - 6 * frame.type(11) - key(figure, frame).height();
        return Math.min(
                wanted, Math.min(frame.bodyWidth() / GridDrawer.width(figure), room / GridDrawer.height(figure)));
    }

    private static KeyDrawer key(GridFigure figure, PageFrame frame) {
        return KeyDrawer.fitting(figure, frame.bodyWidth(), frame.bodyHeight(), frame.type(9));
    }

    private void addItem(Item item) {
        pages.getLast().items().add(item);
    }

    private void addKey(KeyDrawer key) {
        makeRoom(key.height());
        double top = y;
        addItem((displayList, left) -> key.draw(displayList, left, top));
        y += key.height();
    }

    private void addDisplay(Block.Display display) {
        // Large print needs larger running text, but its headings are large enough already.
        TextStyle style = new TextStyle(frame.type(11 * display.scale()), display.bold(), Graphic.BLACK);
        for (String line : new LineBreaker(measurer).lines(display.text(), style, frame.bodyWidth())) {
            makeRoom(style.size() * LEADING);
            addLine(line, (frame.bodyWidth() - measurer.width(line, style)) / 2, style);
            y += style.size() * 1.25;
        }
        y += type / 2;
    }

    private void addReference(Block.Reference reference) {
        makeRoom(2 * type);
        double baseline = y + type;
        TextStyle plain = new TextStyle(type, false, Graphic.BLACK);
        TextStyle muted = new TextStyle(frame.type(9.5), false, Graphic.MUTED);
        double numberAt = frame.bodyWidth() - 3 * type;
        addItem((displayList, left) -> {
            double end = displayList.addFitted(reference.title(), left, baseline, Anchor.START, plain, numberAt) + type;
            if (end + displayList.width(reference.detail(), muted) < numberAt) {
                displayList.addFitted(reference.detail(), left + numberAt, baseline, Anchor.END, muted, numberAt);
            }
            displayList.add(new Graphic.Text(
                    String.valueOf(reference.page()), left + frame.bodyWidth(), baseline, Anchor.END, plain));
            Graphic.Segment rule =
                    new Graphic.Segment(left, baseline + 0.7 * type, left + frame.bodyWidth(), baseline + 0.7 * type);
            displayList.add(new Graphic.Lines(0.4, 0.8, List.of(rule)));
        });
        y += 2.2 * type;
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

    /** An empty grid without a legend only shows a shape, and is as small as the rest of the page asks. */
    private double cellSizeHere(GridFigure figure) {
        double rest = Math.clamp(frame.height() - frame.bottomMargin() - y - GAP, SMALLEST_SHAPE, 2 * SMALLEST_SHAPE);
        boolean shape = !figure.legend() && figure.givens().clues() == 0;
        return Math.min(cellSize(figure, frame), shape ? rest / GridDrawer.height(figure) : Double.MAX_VALUE);
    }

    private void addIllustration(Block.Illustration illustration) {
        GridFigure figure = illustration.figure();
        double cell = cellSizeHere(figure);
        double width = cell * GridDrawer.width(figure);
        double height = cell * GridDrawer.height(figure);
        KeyDrawer key = key(figure, frame);
        boolean beside = figure.key().isEmpty()
                && !illustration.text().isEmpty()
                && frame.bodyWidth() - width - GAP >= NARROWEST_COLUMN * type;
        makeRoom(height + key.height() + (beside || illustration.text().isEmpty() ? 0 : 4 * type));
        double top = y;
        double x = beside ? 0 : (frame.bodyWidth() - width) / 2;
        addItem((displayList, left) -> {
            GridDrawer.draw(figure, illustration.overlay(), displayList, new Point(left + x, top), cell);
            key.draw(displayList, left, top + height);
        });
        pictureRight = width + GAP;
        pictureBottom = top + height + key.height() + GAP / 2;
        y = beside ? top + (figure.legend() ? GAP : 0) : pictureBottom;
        illustration.text().forEach(this::add);
        y = Math.max(y, pictureBottom) + GAP / 2;
    }

    private void addParagraph(Block.Paragraph paragraph) {
        double size = paragraph.small() ? frame.type(9) : type;
        TextStyle style = new TextStyle(size, false, Graphic.BLACK);
        String lead = paragraph.lead();
        String rest = paragraph.text();
        do {
            makeRoom(size * LEADING);
            double x = (y < pictureBottom ? pictureRight : 0) + Math.min(INDENT * paragraph.indent(), 6 * type);
            if (!lead.isEmpty()) {
                TextStyle bold = new TextStyle(size, true, Graphic.BLACK);
                int end = new LineBreaker(measurer).lineEnd(lead, bold, frame.bodyWidth() - x, true);
                x += addLine(lead.substring(0, end), x, bold) + size / 2;
                lead = lead.substring(end);
            }
            int end = lead.isEmpty()
                    ? new LineBreaker(measurer)
                            .lineEnd(rest, style, frame.bodyWidth() - x, x < frame.bodyWidth() - 5 * type)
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
            addItem((displayList, left) ->
                    displayList.add(new Graphic.Text(line, left + x, baseline, Anchor.START, style)));
        }
        return measurer.width(line, style);
    }
}
