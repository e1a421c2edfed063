package dev.ninefold.formats.internal.draw.pdf;

import dev.ninefold.formats.internal.draw.DisplayList;
import dev.ninefold.formats.internal.draw.Graphic;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import dev.ninefold.formats.internal.draw.GridDrawer;
import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.KeyDrawer;
import dev.ninefold.formats.internal.draw.page.BookContent;
import dev.ninefold.formats.internal.draw.page.BookPage;
import dev.ninefold.formats.internal.draw.page.CaptionedFigure;
import dev.ninefold.grid.Rule;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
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

/** Paints display lists on the pages of one PDF document, in black ink alone. */
public final class PdfPainter {
    private static final int SQUARE_CAP = 2;
    private static final int MOST_NAMED = 10;

    private final PDDocument document;
    private final PdfFonts fonts;

    public PdfPainter(PDDocument document) throws IOException {
        this.document = document;
        fonts = new PdfFonts(document);
    }

    /** Writes a whole book. Its bytes depend on its content alone. */
    public static void book(BookContent content, OutputStream out, Consumer<String> warnings) throws IOException {
        try (PDDocument document = new PDDocument()) {
            PdfPainter pdf = new PdfPainter(document);
            PDDocumentOutline outline = new PDDocumentOutline();
            for (BookPage page : BookPage.all(content)) {
                PDPage sheet = new PDPage(new PDRectangle((float) content.width(), (float) content.height()));
                sheet.setTrimBox(sheet.getMediaBox());
                document.addPage(sheet);
                DisplayList displayList = new DisplayList(pdf.fonts);
                page.draw(displayList, document.getNumberOfPages());
                pdf.paint(displayList, sheet, content.height());
                if (page.startsSection()) {
                    PDOutlineItem bookmark = new PDOutlineItem();
                    bookmark.setTitle(page.solutions() ? "Solutions" : "Puzzles");
                    bookmark.setDestination(sheet);
                    outline.addLast(bookmark);
                }
            }
            document.getDocumentCatalog().setDocumentOutline(outline);
            if (document.getNumberOfPages() > 2) {
                document.getDocumentCatalog().setPageLayout(PageLayout.TWO_PAGE_RIGHT);
            }
            document.getDocumentInformation().setCreator("Ninefold");
            if (!content.title().isEmpty()) {
                document.getDocumentInformation().setTitle(content.title());
            }
            document.setDocumentId(documentId(content));
            pdf.missingCharacters().ifPresent(warnings);
            document.save(CloseShieldOutputStream.wrap(out));
        }
    }

    /** PDFBox makes a file's identifier from this number, or else from the clock. */
    private static long documentId(BookContent content) {
        long documentId = 0;
        for (CaptionedFigure captioned : content.puzzles()) {
            GridFigure figure = captioned.figure();
            documentId = 31 * documentId
                    + (captioned.description()
                                    + (figure == null
                                            ? ""
                                            : figure.givens()
                                                    + Rule.toText(
                                                            figure.layout().rules())))
                            .hashCode();
        }
        return documentId;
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
                    case Graphic.Path path -> new PdfShapes(stream, top).paint(path);
                    case Graphic.Disc disc -> new PdfShapes(stream, top).paint(disc);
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
