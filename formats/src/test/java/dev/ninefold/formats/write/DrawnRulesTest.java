package dev.ninefold.formats.write;

import static dev.ninefold.formats.write.WriterFixtures.bytes;
import static dev.ninefold.formats.write.WriterFixtures.labelled;
import static dev.ninefold.formats.write.WriterFixtures.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.draw.PdfGrids;
import dev.ninefold.formats.draw.Picture;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import dev.ninefold.grid.decoration.Decoration;
import dev.ninefold.grid.decoration.KeyEntry;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.RuleDrawing;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.Samples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Rules in SVG, PDF and HTML. */
class DrawnRulesTest {
    private static final Pattern SHAPE = Pattern.compile("<(polyline|polygon|circle) ");

    /** A rule of each name for a 4x4 grid. Those of one family have the same cells. */
    private static String example(String name) {
        return name
                + switch (name) {
                    case "cage" -> ":6:r2c1,r2c2,r2c3,r2c4";
                    case "quad" -> ":12:r1c1,r1c2,r2c1,r2c2";
                    case "difference", "ratio", "greater" -> "::r2c1,r2c2";
                    case "xv" -> ":5:r2c1,r2c2";
                    case "little-killer" -> ":4:r2c1,r1c2";
                    case "sandwich", "x-sum", "skyscraper" -> ":3:r2c0";
                    default -> "::r2c1,r2c2,r2c3,r2c4";
                };
    }

    private static Grid puzzle(String rules) {
        return Grid.empty(Layouts.of(4).withRules(Rule.parseAll(rules)));
    }

    private static String words(Output output, Result... results) throws IOException {
        try (PDDocument book = Loader.loadPDF(bytes(output, Report.PUZZLE, results))) {
            return new PDFTextStripper().getText(book).replaceAll("\\s+", " ");
        }
    }

    private static String withoutTags(String markup) {
        return markup.replaceAll("(<[^>]*>|\\s)+", " ");
    }

    /** The greys of a grid's pixels, from 0 to 255. */
    private static int[] printed(Grid puzzle) throws IOException {
        int side = 200;
        try (PDDocument document = new PDDocument()) {
            PDPage page = new PDPage(new PDRectangle(side, side));
            document.addPage(page);
            new PdfGrids(document).draw(Picture.of(puzzle).withKey(false), page, page.getMediaBox());
            // Fonts are embedded on saving.
            ByteArrayOutputStream saved = new ByteArrayOutputStream();
            document.save(saved);
            try (PDDocument loaded = Loader.loadPDF(saved.toByteArray())) {
                return new PDFRenderer(loaded)
                        .renderImage(0, 1, ImageType.GRAY)
                        .getRaster()
                        .getPixels(0, 0, side, side, new int[side * side]);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.ninefold.grid.Rule#names")
    void svgAndHtmlHaveEveryShapeAndLabelOfARule(String name) {
        Grid puzzle = puzzle(example(name));
        List<Mark> marks = RuleDrawing.of(puzzle.layout(), Symbols.STANDARD).decorations().stream()
                .map(Decoration::mark)
                .toList();
        List<String> labels = marks.stream()
                .filter(Mark.Label.class::isInstance)
                .map(mark -> ((Mark.Label) mark).text())
                .toList();
        assertThat(marks).isNotEmpty();
        Picture picture = Picture.of(puzzle).withKey(false);
        for (String markup : List.of(picture.toSvg(""), picture.toHtml(""))) {
            assertThat(SHAPE.matcher(markup).results()).hasSize(marks.size() - labels.size());
            assertThat(labels).allMatch(label -> markup.contains(">" + label + "</text>"));
        }
    }

    @Test
    void inBlackInkEveryRuleDiffersFromNoneAndFromEveryOther() throws IOException {
        // These make each kind of clue show its frame, and fix the size of the figure.
        String clues = "sandwich:0:r0c4;x-sum:1:r4c0;";
        Map<String, int[]> seen = new LinkedHashMap<>(Map.of("no rule", printed(puzzle(clues))));
        for (String name : Rule.names()) {
            int[] pixels = printed(puzzle(clues + example(name)));
            seen.forEach((other, others) -> assertThat(IntStream.range(0, pixels.length)
                            .filter(i -> Math.abs(pixels[i] - others[i]) > 30)
                            .count())
                    .as("pixels in which %s differs from %s", name, other)
                    .isGreaterThan(30));
            seen.put(name, pixels);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.ninefold.grid.Rule#names")
    void everyBookNamesARuleAndExplainsIt(String name) throws IOException {
        Result result = labelled(puzzle(example(name)), "");
        KeyEntry entry = RuleDrawing.of(puzzle(example(name)).layout(), Symbols.STANDARD)
                .key()
                .getFirst();
        String title = Map.of(
                        "cage",
                        "killer",
                        "difference",
                        "Kropki",
                        "ratio",
                        "Kropki",
                        "even",
                        "odd-even",
                        "little-killer",
                        "little killer")
                .getOrDefault(name, name);
        assertThat(entry.sample()).isNotEmpty();
        assertThat(List.of(
                        words(Output.of(Format.PDF), result),
                        withoutTags(text(Format.SVG, Report.PUZZLE, result)),
                        withoutTags(text(Format.HTML, Report.PUZZLE, result))))
                .allSatisfy(book ->
                        assertThat(book).containsIgnoringCase("1 " + title).contains(entry.text()));
    }

    @Test
    void aRuleOfTheWholeGridIsExplainedUnderThePuzzleButNotItsSolution() throws IOException {
        Layout layout = Layouts.of(9, Variant.ANTI_KNIGHT);
        Result result = new Result(
                Entry.of(1, Grid.empty(layout)), null, null, Grid.parse(layout, Samples.SOLUTION), Fields.NONE);
        assertThat(words(Output.of(Format.PDF).withSolutions(true), result))
                .contains("Solutions")
                .containsOnlyOnce("knight's move");
        Picture picture = Picture.of(Grid.empty(layout));
        assertThat(picture.toSvg("")).contains("knight's");
        assertThat(picture.toHtml("")).startsWith("<table").contains("knight's");
    }

    @Test
    void aScreenReaderGetsTheTableAndTheCellsOfEachRule() {
        assertThat(Picture.of(puzzle("cage:3:r1c1,r1c2")).toHtml("Killer"))
                .containsSubsequence(
                        "<svg aria-hidden=\"true\"",
                        "<table class=\"sudoku\" aria-label=\"Killer\">",
                        "<li>cage 3: r1c1, r1c2</li>");
    }

    @Test
    void aLongKeyGetsALargerShareOfThePage() throws IOException {
        Result crowded = labelled(
                puzzle(Rule.names().stream()
                        .limit(12)
                        .map(DrawnRulesTest::example)
                        .collect(Collectors.joining(";"))),
                "");
        try (PDDocument book = Loader.loadPDF(bytes(Output.of(Format.PDF), Report.PUZZLE, crowded, crowded, crowded))) {
            assertThat(book.getNumberOfPages()).isEqualTo(3);
        }
    }
}
