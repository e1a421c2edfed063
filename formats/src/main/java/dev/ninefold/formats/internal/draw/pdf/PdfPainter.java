package dev.ninefold.formats.internal.draw.pdf;

import dev.ninefold.formats.internal.draw.DisplayList;
import dev.ninefold.formats.internal.draw.Graphic;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import dev.ninefold.formats.internal.draw.GridDrawer;
import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.KeyDrawer;
import dev.ninefold.formats.internal.draw.page.Page;
import dev.ninefold.formats.internal.draw.page.PageFrame;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDPageContentStream.AppendMode;
import org.apache.pdfbox.pdmodel.PageLayout;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;

/** Paints display lists on the pages of one PDF document. */
public final class PdfPainter {
    private static final int SQUARE_CAP = 2;
    private static final int MOST_NAMED = 10;

    private final PDDocument document;
    private final PdfFonts fonts;
    private final boolean colour;

    /** In black ink alone. */
    public PdfPainter(PDDocument document) throws IOException {
        this(document, false);
    }

    private PdfPainter(PDDocument document, boolean colour) throws IOException {
        this.colour = colour;
        this.document = document;
        fonts = new PdfFonts(document);
    }

    /**
     * A whole document.
     *
     * @param title may be empty
     * @param id PDFBox makes the file's identifier from this number, or else from the clock
     * @param pages given a way to measure text
     */
    public record Document(
            String title,
            PageFrame frame,
            long id,
            boolean colour,
            Function<DisplayList.TextMeasurer, List<? extends Page>> pages) {}

    /** Its bytes depend on its content alone. */
    public static void write(Document content, OutputStream out, Consumer<String> warnings) throws IOException {
        try (PDDocument document = new PDDocument()) {
            PdfPainter pdf = new PdfPainter(document, content.colour());
            PDDocumentOutline outline = new PDDocumentOutline();
            PageFrame frame = content.frame();
            for (Page page : content.pages().apply(pdf.fonts)) {
                PDPage sheet = new PDPage(new PDRectangle((float) frame.width(), (float) frame.height()));
                sheet.setTrimBox(sheet.getMediaBox());
                document.addPage(sheet);
                DisplayList displayList = new DisplayList(pdf.fonts);
                page.draw(displayList, document.getNumberOfPages());
                pdf.paint(displayList, sheet, frame.height());
                page.bookmark().ifPresent(name -> {
                    PDOutlineItem bookmark = new PDOutlineItem();
                    bookmark.setTitle(name);
                    bookmark.setDestination(sheet);
                    outline.addLast(bookmark);
                });
            }
            document.getDocumentCatalog().setDocumentOutline(outline);
            if (document.getNumberOfPages() > 2) {
                document.getDocumentCatalog().setPageLayout(PageLayout.TWO_PAGE_RIGHT);
            }
            document.getDocumentInformation().setCreator("Ninefold");
            if (!content.title().isEmpty()) {
                document.getDocumentInformation().setTitle(content.title());
            }
            document.setDocumentId(content.id());
            pdf.missingCharacters().ifPresent(warnings);
            BufferedOutputStream bytes = new BufferedOutputStream(out, 1 << 16);
            document.save(CloseShieldOutputStream.wrap(bytes));
            bytes.flush();
        }
    }

    /** Draws a grid and its key in the middle of a rectangle of a page, as large as fits. */
    public void grid(GridFigure figure, PDPage page, PDRectangle area) throws IOException {
        double across = GridDrawer.width(figure);
        double down = GridDrawer.height(figure);
        double keyWidth = Math.min(area.getWidth(), area.getHeight());
        KeyDrawer key = KeyDrawer.fitting(figure, keyWidth, area.getHeight(), Math.max(6.5, keyWidth / 45));
        double room = area.getHeight() - key.height();
        double wall = GridDrawer.wallThickness(Math.min(area.getWidth() / across, room / down));
        double cell = Math.min((area.getWidth() - wall) / across, (room - wall) / down);
        DisplayList displayList = new DisplayList(fonts);
        double left = area.getLowerLeftX() + (area.getWidth() - across * cell) / 2;
        GridDrawer.draw(figure, displayList, left, (room - down * cell) / 2, cell);
        key.draw(displayList, area.getLowerLeftX() + (area.getWidth() - keyWidth) / 2, (room + down * cell) / 2);
        paint(displayList, page, area.getUpperRightY());
    }

    /** A sentence on the characters that could not be drawn so far. */
    public Optional<String> missingCharacters() {
        if (fonts.missing().isEmpty()) {
            return Optional.empty();
        }
        String named = fonts.missing().stream()
                .limit(MOST_NAMED)
                .map(c -> (Character.isLetterOrDigit(c) ? Character.toString(c) + " " : "")
                        + String.format(Locale.ROOT, "U+%04X", c))
                .collect(Collectors.joining(", "));
        int more = fonts.missing().size() - MOST_NAMED;
        return Optional.of("the PDF's font lacks " + named + (more > 0 ? " and " + more + " more" : "")
                + "; a question mark stands for each (html and svg can show any character)");
    }

    /** PDF's y grows upwards, so {@code top} says where the display list's 0 lies. */
    private void paint(DisplayList displayList, PDPage page, double top) throws IOException {
        try (PDPageContentStream stream = new PDPageContentStream(document, page, AppendMode.APPEND, true, true)) {
            stream.saveGraphicsState();
            stream.setLineCapStyle(SQUARE_CAP);
            for (Graphic graphic : displayList.graphics()) {
                switch (graphic) {
                    case Graphic.Fill(double x, double y, double width, double height, double grey) -> {
                        stream.setNonStrokingColor((float) grey);
                        stream.addRect(point(x), point(top - y - height), point(width), point(height));
                        stream.fill();
                    }
                    case Graphic.Lines(double thickness, double grey, List<Graphic.Segment> segments) -> {
                        stream.setStrokingColor((float) grey);
                        stream.setLineWidth(point(thickness));
                        for (Graphic.Segment line : segments) {
                            stream.moveTo(point(line.x1()), point(top - line.y1()));
                            stream.lineTo(point(line.x2()), point(top - line.y2()));
                        }
                        stream.stroke();
                    }
                    case Graphic.Path path -> new PdfShapes(stream, top, colour).paint(path);
                    case Graphic.Disc disc -> new PdfShapes(stream, top, colour).paint(disc);
                    case Graphic.Text text -> write(text, stream, top);
                }
            }
            stream.restoreGraphicsState();
        }
    }

    private void write(Graphic.Text text, PDPageContentStream stream, double top) throws IOException {
        TextStyle style = text.style();
        double before = switch (text.anchor()) {
            case START -> 0;
            case MIDDLE -> fonts.width(text.text(), style) / 2;
            case END -> fonts.width(text.text(), style);
        };
        stream.setNonStrokingColor((float) style.grey());
        stream.beginText();
        stream.setFont(fonts.font(style), point(style.size()));
        stream.newLineAtOffset(point(text.x() - before), point(top - text.y()));
        stream.showText(fonts.printable(text.text(), style));
        stream.endText();
    }

    /** A sixteenth of a point is finer than a press can print, and keeps the file's numbers short. */
    static float point(double length) {
        return Math.round(length * 16) / 16f;
    }
}
