package dev.ninefold.formats.draw;

import static dev.ninefold.testing.Samples.PUZZLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.testing.Layouts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.apache.pdfbox.util.Matrix;
import org.junit.jupiter.api.Test;

class PictureTest {
    @Test
    void aTableHasHeadersBoldGivensAndWalls() {
        Layout tiny = Layouts.of(2);
        Picture picture = Picture.of(Grid.parse(tiny, "1..."))
                .filledWith(Grid.parse(tiny, "12.."))
                .withLegend(true);
        assertThat(picture.toHtml("\"Tiny\"")).isEqualTo("""
                <table class="sudoku" aria-label="&quot;Tiny&quot;">
                <thead><tr><th></th><th scope="col">A</th><th scope="col">B</th></tr></thead>
                <tbody>
                <tr><th scope="row">1</th><td class="t l"><b>1</b></td><td class="t r">2</td></tr>
                <tr><th scope="row">2</th><td class="b l"></td><td class="r b"></td></tr>
                </tbody></table>
                """);
    }

    @Test
    void anSvgHasItsNameAsTextAndEachDigit() {
        String svg = Picture.of(Grid.parse(Layouts.of(2), "1..2")).toSvg("<b>");
        assertThat(svg)
                .startsWith("<svg ")
                .contains("<title>&lt;b&gt;</title>")
                .containsSubsequence(">1</text>", ">2</text>")
                .endsWith("</svg>\n");
    }

    @Test
    void digitsOfAnotherLayoutAreRefused() {
        Picture picture = Picture.of(Grid.parse(PUZZLE));
        assertThatThrownBy(() -> picture.filledWith(Grid.empty(Layouts.of(4))))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aGridOnTheCallersPageFillsTheGivenRectangle() throws IOException {
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        try (PDDocument document = new PDDocument()) {
            PDPage page = new PDPage(new PDRectangle(300, 400));
            document.addPage(page);
            try (PDPageContentStream own = new PDPageContentStream(document, page)) {
                // A state left changed by the caller must not move the grid.
                own.transform(Matrix.getScaleInstance(2, 2));
            }
            new PdfGrids(document).draw(Picture.of(Grid.parse(PUZZLE)), page, new PDRectangle(50, 30, 200, 180));
            document.save(saved);
        }
        try (PDDocument document = Loader.loadPDF(saved.toByteArray())) {
            List<TextPosition> digits = new ArrayList<>();
            new PDFTextStripper() {
                @Override
                protected void processTextPosition(TextPosition digit) {
                    digits.add(digit);
                }
            }.getText(document);
            // Centred, the grid is 180 points square with its top left corner 60 across and 190 down.
            char[] cells = ".".repeat(81).toCharArray();
            for (TextPosition digit : digits) {
                int row = (int) Math.floor((digit.getY() - 190) / 20);
                int column = (int) Math.floor((digit.getX() - 60) / 20);
                cells[row * 9 + column] = digit.getUnicode().charAt(0);
            }
            assertThat(new String(cells)).isEqualTo(PUZZLE);
        }
    }
}
