package dev.ninefold.formats.write;

import static dev.ninefold.formats.write.WriterFixtures.FIENDISH;
import static dev.ninefold.formats.write.WriterFixtures.bytes;
import static dev.ninefold.formats.write.WriterFixtures.damaged;
import static dev.ninefold.formats.write.WriterFixtures.labelled;
import static dev.ninefold.formats.write.WriterFixtures.result;
import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ninefold.formats.book.Edition;
import dev.ninefold.formats.book.OutputRefusedException;
import dev.ninefold.formats.internal.write.book.BookWriter;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.Layouts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PdfBookTest {
    private static final Output PDF = Output.of(Format.PDF);

    private static Result[] graded(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(index -> new Result(
                        Entry.of(index, Grid.parse(PUZZLE)), Status.UNIQUE, null, Grid.parse(SOLUTION), FIENDISH))
                .toArray(Result[]::new);
    }

    private static PDDocument book(Output output, Result... results) throws IOException {
        return Loader.loadPDF(bytes(output, Report.PUZZLE, results));
    }

    private static List<TextPosition> characters(PDDocument book, int page) throws IOException {
        List<TextPosition> characters = new ArrayList<>();
        PDFTextStripper stripper = new PDFTextStripper() {
            @Override
            protected void processTextPosition(TextPosition character) {
                characters.add(character);
            }
        };
        stripper.setStartPage(page);
        stripper.setEndPage(page);
        stripper.getText(book);
        return characters;
    }

    private static String words(PDDocument book, int page) throws IOException {
        return String.join(
                "",
                characters(book, page).stream().map(TextPosition::getUnicode).toList());
    }

    @Test
    void aBookHasItsTitleCaptionsPageNumbersAndSolutionsAtTheBack() throws IOException {
        Book settings = Book.PLAIN
                .withTitle("Winter")
                .withPerPage(2)
                .withFirstNumber(101)
                .withPaper(Paper.TRADE);
        try (PDDocument book = book(PDF.withBook(settings).withSolutions(true), graded(3))) {
            String givens = PUZZLE.replace(".", "");
            assertThat(book.getNumberOfPages()).isEqualTo(3);
            assertThat(book.getPage(0).getMediaBox().getWidth()).isEqualTo(6 * 72);
            assertThat(words(book, 1))
                    .isEqualTo("Winter101Fiendish" + givens + "Solution on page 3" + "102Fiendish" + givens
                            + "Solution on page 3" + "1");
            assertThat(words(book, 3)).isEqualTo("Solutions101" + SOLUTION + "102" + SOLUTION + "103" + SOLUTION + "3");
        }
    }

    @Test
    void everyFontIsEmbeddedAndNothingIsABitmap() throws IOException {
        try (PDDocument book = book(PDF, graded(1))) {
            var resources = book.getPage(0).getResources();
            assertThat(resources.getXObjectNames()).isEmpty();
            assertThat(resources.getFontNames()).hasSize(2);
            for (COSName name : resources.getFontNames()) {
                assertThat(resources.getFont(name).isEmbedded()).isTrue();
            }
        }
    }

    @Test
    void theWiderMarginIsAtTheBinding() throws IOException {
        try (PDDocument book = book(PDF, graded(8))) {
            assertThat(characters(book, 1).getFirst().getX()).isCloseTo(63, within(0.1f));
            assertThat(characters(book, 2).getFirst().getX()).isCloseTo(42, within(0.1f));
        }
    }

    @Test
    void theSameResultsGiveTheSameBytes() throws IOException {
        Output output = PDF.withSolutions(true);
        assertThat(bytes(output, Report.PUZZLE, graded(5))).isEqualTo(bytes(output, Report.PUZZLE, graded(5)));
    }

    @Test
    void accentsSurviveAndACharacterThatTheFontLacksIsRefusedByName() throws IOException {
        try (PDDocument book = book(PDF, labelled(Grid.parse(PUZZLE), "Cre\u0300me Łódź Ωж"))) {
            assertThat(words(book, 1)).contains("Crème Łódź Ωж");
        }
        assertThatThrownBy(() -> book(PDF, labelled(Grid.parse(PUZZLE), "Ann 数")))
                .isInstanceOf(OutputRefusedException.class)
                .hasMessageContaining("the label of puzzle 1 has 数 (U+6570)");
        assertThatThrownBy(() -> PDF.withBook(Book.PLAIN.withTitle("😀")).check())
                .hasMessageContaining("the title has 😀 (U+1F600)");
    }

    @ParameterizedTest
    @CsvSource({"A5, 419.53, 595.28", "8x10, 576, 720", "5.5x8.5in, 396, 612", "148x210mm, 419.53, 595.28"})
    void aPaperIsANameOrASize(String text, double width, double height) {
        assertThat(Paper.parse(text).width()).isCloseTo(width, within(0.01));
        assertThat(Paper.parse(text).height()).isCloseTo(height, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(strings = {"148x210", "1x2", "a3", "6inx200mm", "x", ""})
    void anyOtherPaperIsRefused(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Paper.parse(text));
    }

    static List<Paper> papers() {
        return Paper.USUAL;
    }

    @ParameterizedTest
    @MethodSource("papers")
    void everyLayoutWithLongWordsStaysInsideTheMargins(Paper paper) throws IOException {
        Result[] results = Stream.of(
                        Layouts.of(2),
                        Layouts.of(25),
                        Layouts.of(9, Variant.SAMURAI, Variant.X),
                        Layouts.of(9, Variant.CUBE_X))
                .map(layout -> labelled(Grid.empty(layout).with(layout.cellCount() - 1, 1), "Wide ".repeat(500)))
                .toArray(Result[]::new);
        for (int perPage : Book.PER_PAGE) {
            Book settings = new Book("W".repeat(200), paper, perPage, 999_999_999L, Edition.PLAIN);
            try (PDDocument book = book(PDF.withBook(settings).withLegend(true), results)) {
                assertThat(book.getNumberOfPages()).isEqualTo(Math.ceilDiv(results.length, perPage));
                for (int page = 1; page <= book.getNumberOfPages(); page++) {
                    for (TextPosition character : characters(book, page)) {
                        assertThat((double) character.getX())
                                .isBetween(35.0, paper.width() - 35 - character.getWidth());
                        assertThat((double) character.getY()).isBetween(27.0, paper.height() - 27);
                    }
                }
            }
        }
    }

    @Test
    void aFailureKeepsItsPlaceAndIsReported() throws IOException {
        List<String> warnings = new ArrayList<>();
        try (PDDocument book = book(PDF.withWarnings(warnings::add), damaged())) {
            assertThat(words(book, 1)).startsWith("2Line 12: short");
        }
        assertThat(warnings).containsExactly("there is no grid for puzzle 2: line 12: short");
    }

    @Test
    void aBookPastEitherLimitIsRefusedBeforeAByteIsWritten() throws IOException {
        for (Layout layout : List.of(Layouts.of(4), Layouts.of(25))) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            ResultWriter writer = PDF.open(Report.PUZZLE, out);
            Result result = result(Grid.empty(layout), null, null, Fields.NONE);
            for (int i = 0; i < Math.min(BookWriter.MAX_PUZZLES, BookWriter.MAX_CELLS / layout.cellCount()); i++) {
                writer.write(result);
            }
            assertThatThrownBy(() -> writer.write(result))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining("at most 10,000 puzzles");
            assertThat(out.size()).isZero();
        }
    }
}
