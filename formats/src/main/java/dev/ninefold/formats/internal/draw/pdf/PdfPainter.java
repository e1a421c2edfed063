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
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Function;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentInformation;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDPageContentStream.AppendMode;
import org.apache.pdfbox.pdmodel.PageLayout;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** Paints display lists on the pages of one PDF document. */
public final class PdfPainter {
    private static final int SQUARE_CAP = 2;

    private final PDDocument document;
    private final PdfFonts fonts;
    private final PdfColourMode colours;

    /** For pages of the caller's. */
    public PdfPainter(PDDocument document, Typefaces typefaces) {
        this(document, typefaces, PdfColourMode.GREYS);
    }

    private PdfPainter(PDDocument document, Typefaces typefaces, PdfColourMode colours) {
        this.document = document;
        this.colours = colours;
        fonts = new PdfFonts(document, typefaces);
    }

    /**
     * A whole document.
     *
     * @param title may be empty, as may the author
     * @param id PDFBox makes the file's identifier from this number, or else from the clock
     * @param pages by their numbers, given a way to measure text
     */
    public record Document(
            String title,
            String author,
            PageFrame frame,
            long id,
            PdfColourMode colours,
            Function<DisplayList.TextMeasurer, SortedMap<Integer, Page>> pages) {}

    /** Its bytes depend on its content alone. It has no bookmarks, which print shops refuse. */
    public static void write(Document content, Typefaces typefaces, OutputStream out) throws IOException {
        try (PDDocument document = new PDDocument()) {
            PdfPainter pdf = new PdfPainter(document, typefaces, content.colours());
            PageFrame frame = content.frame();
            for (Map.Entry<Integer, Page> page :
                    content.pages().apply(pdf.fonts).entrySet()) {
                PDPage sheet = new PDPage(new PDRectangle((float) frame.width(), (float) frame.height()));
                sheet.setTrimBox(sheet.getMediaBox());
                document.addPage(sheet);
                DisplayList displayList = new DisplayList(pdf.fonts, frame.smallestType());
                page.getValue().draw(displayList, page.getKey());
                pdf.paint(displayList, sheet, frame.height());
            }
            if (document.getNumberOfPages() > 2) {
                document.getDocumentCatalog().setPageLayout(PageLayout.TWO_PAGE_RIGHT);
            }
            PDDocumentInformation information = document.getDocumentInformation();
            information.setCreator("Ninefold");
            information.setTitle(content.title().isEmpty() ? null : content.title());
            information.setAuthor(content.author().isEmpty() ? null : content.author());
            document.setDocumentId(content.id());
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
        DisplayList displayList = new DisplayList(fonts, 0);
        double left = area.getLowerLeftX() + (area.getWidth() - across * cell) / 2;
        GridDrawer.draw(figure, displayList, left, (room - down * cell) / 2, cell);
        key.draw(displayList, area.getLowerLeftX() + (area.getWidth() - keyWidth) / 2, (room + down * cell) / 2);
        paint(displayList, page, area.getUpperRightY());
    }

    /** PDF's y grows upwards, so {@code top} says where the display list's 0 lies. */
    private void paint(DisplayList displayList, PDPage page, double top) throws IOException {
        try (PDPageContentStream stream = new PDPageContentStream(document, page, AppendMode.APPEND, true, true)) {
            stream.saveGraphicsState();
            stream.setLineCapStyle(SQUARE_CAP);
            for (Graphic graphic : displayList.graphics()) {
                switch (graphic) {
                    case Graphic.Fill(double x, double y, double width, double height, double grey) -> {
                        stream.setNonStrokingColor(colours.grey(grey));
                        stream.addRect(point(x), point(top - y - height), point(width), point(height));
                        stream.fill();
                    }
                    case Graphic.Lines(double thickness, double grey, List<Graphic.Segment> segments) -> {
                        stream.setStrokingColor(colours.grey(grey));
                        stream.setLineWidth(point(colours.line(thickness)));
                        for (Graphic.Segment line : segments) {
                            stream.moveTo(point(line.x1()), point(top - line.y1()));
                            stream.lineTo(point(line.x2()), point(top - line.y2()));
                        }
                        stream.stroke();
                    }
                    case Graphic.Path path -> new PdfShapes(stream, top, colours).paint(path);
                    case Graphic.Disc disc -> new PdfShapes(stream, top, colours).paint(disc);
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

        stream.newLineAtOffset(point(text.x() - before), point(top - text.y()));
        for (PdfFonts.Run run : fonts.runs(text.text(), style)) {
            stream.setFont(run.font(), point(style.size()));
            stream.showText(run.text());
        }
        stream.endText();
    }

    /** A sixteenth of a point is finer than a press can print, and keeps the file's numbers short. */
    static float point(double length) {
        return Math.round(length * 16) / 16f;
    }
}
