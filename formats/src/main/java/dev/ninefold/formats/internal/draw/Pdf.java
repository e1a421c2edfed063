package dev.ninefold.formats.internal.draw;

import dev.ninefold.formats.internal.draw.Mark.Lettering;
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

/** Paints drawings on the pages of one PDF document, in black ink alone. */
public final class Pdf {
    private static final int SQUARE_CAP = 2;
    private static final int MOST_NAMED = 10;

    private final PDDocument document;
    private final PdfFonts fonts;

    public Pdf(PDDocument document) throws IOException {
        this.document = document;
        fonts = new PdfFonts(document);
    }

    /** Writes a whole book. Its bytes depend on the volume alone. */
    public static void book(Volume volume, OutputStream out, Consumer<String> warnings) throws IOException {
        try (PDDocument document = new PDDocument()) {
            Pdf pdf = new Pdf(document);
            PDDocumentOutline outline = new PDDocumentOutline();
            for (Page page : Page.all(volume)) {
                PDPage sheet = new PDPage(new PDRectangle((float) volume.width(), (float) volume.height()));
                sheet.setTrimBox(sheet.getMediaBox());
                document.addPage(sheet);
                Drawing drawing = new Drawing(pdf.fonts);
                page.draw(drawing, document.getNumberOfPages());
                pdf.paint(drawing, sheet, volume.height());
                if (page.opens()) {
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
            if (!volume.title().isEmpty()) {
                document.getDocumentInformation().setTitle(volume.title());
            }
            document.setDocumentId(identity(volume));
            pdf.missingCharacters().ifPresent(warnings);
            document.save(CloseShieldOutputStream.wrap(out));
        }
    }

    /** PDFBox makes a file's identifier from this number, or else from the clock. */
    private static long identity(Volume volume) {
        long identity = 0;
        for (Exhibit exhibit : volume.puzzles()) {
            Figure figure = exhibit.figure();
            identity = 31 * identity + (exhibit.description() + (figure == null ? "" : figure.givens())).hashCode();
        }
        return identity;
    }

    /** Draws a grid in the middle of a rectangle of a page, as large as fits. */
    public void grid(Figure figure, PDPage page, PDRectangle area) throws IOException {
        double across = GridArt.width(figure);
        double down = GridArt.height(figure);
        double wall = GridArt.wall(Math.min(area.getWidth() / across, area.getHeight() / down));
        double cell = Math.min((area.getWidth() - wall) / across, (area.getHeight() - wall) / down);
        Drawing drawing = new Drawing(fonts);
        double left = area.getLowerLeftX() + (area.getWidth() - across * cell) / 2;
        GridArt.draw(figure, drawing, left, (area.getHeight() - down * cell) / 2, cell);
        paint(drawing, page, area.getUpperRightY());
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

    /** PDF's y grows upwards, so {@code top} says where the drawing's 0 lies. */
    private void paint(Drawing drawing, PDPage page, double top) throws IOException {
        try (PDPageContentStream ink = new PDPageContentStream(document, page, AppendMode.APPEND, true, true)) {
            ink.saveGraphicsState();
            ink.setLineCapStyle(SQUARE_CAP);
            for (Mark mark : drawing.marks()) {
                switch (mark) {
                    case Mark.Fill(double x, double y, double width, double height, double grey) -> {
                        ink.setNonStrokingColor((float) grey);
                        ink.addRect(point(x), point(top - y - height), point(width), point(height));
                        ink.fill();
                    }
                    case Mark.Lines(double thickness, double grey, List<Mark.Segment> segments) -> {
                        ink.setStrokingColor((float) grey);
                        ink.setLineWidth(point(thickness));
                        for (Mark.Segment line : segments) {
                            ink.moveTo(point(line.x1()), point(top - line.y1()));
                            ink.lineTo(point(line.x2()), point(top - line.y2()));
                        }
                        ink.stroke();
                    }
                    case Mark.Text text -> write(text, ink, top);
                }
            }
            ink.restoreGraphicsState();
        }
    }

    private void write(Mark.Text text, PDPageContentStream ink, double top) throws IOException {
        Lettering type = text.type();
        double before = switch (text.anchor()) {
            case START -> 0;
            case MIDDLE -> fonts.width(text.text(), type) / 2;
            case END -> fonts.width(text.text(), type);
        };
        ink.setNonStrokingColor((float) type.grey());
        ink.beginText();
        ink.setFont(fonts.font(type), point(type.size()));
        ink.newLineAtOffset(point(text.x() - before), point(top - text.y()));
        ink.showText(fonts.printable(text.text(), type));
        ink.endText();
    }

    /** A sixteenth of a point is finer than a press can print, and keeps the file's numbers short. */
    private static float point(double length) {
        return Math.round(length * 16) / 16f;
    }
}
