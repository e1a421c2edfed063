package dev.ninefold.formats.write;

import static dev.ninefold.formats.write.WriterFixtures.bytes;
import static dev.ninefold.formats.write.WriterFixtures.entry;
import static dev.ninefold.formats.write.WriterFixtures.labelled;
import static dev.ninefold.formats.write.WriterFixtures.result;
import static dev.ninefold.formats.write.WriterFixtures.text;
import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import dev.ninefold.testing.Layouts;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class MarkupFormatsTest {
    private static final String AWKWARD = "<b>\"A&B\"</b>";

    private static Document svg(Output output, Result... results) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(bytes(output, Report.PUZZLE, results)));
    }

    private static List<Element> elements(Document document, String tag) {
        NodeList nodes = document.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }

    @Test
    void labelsAndTitlesStayTextInSvg() throws Exception {
        Output output = Output.of(Format.SVG).withBook(Book.PLAIN.withTitle("</title>\0\uFFFF"));
        Document svg = svg(output, labelled(Grid.parse(PUZZLE), AWKWARD));
        assertThat(elements(svg, "text")).extracting(Element::getTextContent).contains(AWKWARD, "</title>\uFFFD\uFFFD");
    }

    @Test
    void labelsAndTitlesStayTextInHtmlWhichNeedsNoOtherFile() throws IOException {
        Output output = Output.of(Format.HTML).withBook(Book.PLAIN.withTitle(AWKWARD + "%s"));
        String escaped = "&lt;b&gt;&quot;A&amp;B&quot;&lt;/b&gt;";
        assertThat(text(output, Report.PUZZLE, labelled(Grid.parse(PUZZLE), AWKWARD)))
                .contains("<title>" + escaped + "%s</title>", "<span>" + escaped + "</span>")
                .doesNotContain(AWKWARD, "src=", "href=", "url(", "<script");
    }

    @Test
    void diagonalsAndWindowsAreShadedAndCanBeToldApart() throws Exception {
        Result both = result(Grid.empty(Layouts.of(9, Variant.X, Variant.WINDOKU)), null, null, Fields.NONE);
        List<String> fills = elements(svg(Output.of(Format.SVG), both), "rect").stream()
                .map(rect -> rect.getAttribute("fill"))
                .toList();
        assertThat(fills).filteredOn("#b8b8b8"::equals).hasSize(17);
        assertThat(fills).filteredOn("#dedede"::equals).hasSize(36 - 12);
    }

    @Test
    void boxLinesAreUnbrokenAndBolderThanTheRest() throws Exception {
        List<Element> paths =
                elements(svg(Output.of(Format.SVG), result(Grid.parse(PUZZLE), null, null, Fields.NONE)), "path");
        assertThat(paths)
                .extracting(path -> path.getAttribute("d").split("M", -1).length - 1)
                .containsExactly(12, 8);
        assertThat(Double.parseDouble(paths.getLast().getAttribute("stroke-width")))
                .isGreaterThan(3 * Double.parseDouble(paths.getFirst().getAttribute("stroke-width")));
    }

    @Test
    void aCarriedLevelAndSolutionAreShown() throws IOException {
        Fields carried = Fields.builder()
                .put("solution", SOLUTION)
                .put("level", "very-easy")
                .build();
        Entry entry = entry(Grid.parse(PUZZLE), new Notes(null, null, Symbols.STANDARD, carried));
        String html = text(
                Output.of(Format.HTML).withSolutions(true),
                Report.PUZZLE,
                new Result(entry, null, null, null, Fields.NONE));
        assertThat(html.replaceAll("<[^>]*>|\n", "")).contains("Very easy", "Solutions1" + SOLUTION);
    }

    @Test
    void aFileNamePicksItsFormat() {
        assertThat(Format.ofFileName("Book.PDF")).contains(Format.PDF);
    }
}
