package dev.ninefold.formats.read;

import static dev.ninefold.formats.read.ReaderFixtures.entries;
import static dev.ninefold.formats.read.ReaderFixtures.puzzle;
import static dev.ninefold.formats.read.ReaderFixtures.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.WriterFixtures;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A record that has its puzzle twice: as cells, and as a link with rules. */
class LinkBesideCellsTest {
    private static final Grid LINKED = Grid.parse(
            Layouts.of(9, Variant.X, Variant.ANTI_KING).withRules(Rule.parseAll("cage:15:r1c1,r1c2")), Samples.PUZZLE);

    private static String written(Format format, Entry entry) throws IOException {
        return WriterFixtures.text(format, Report.PUZZLE, new Result(entry, null, null, null, Fields.NONE));
    }

    private static String file(String form) throws IOException {
        return form.replace("\\n", "\n")
                .replace('`', '"')
                .replace("CELLS", Samples.PUZZLE)
                .replace("OTHER", ReaderFixtures.OTHER)
                .replace("OBJECT", written(Format.FPUZZLES, Entry.of(1, LINKED)).strip())
                .replace("LINK", written(Format.LINK, Entry.of(1, LINKED)).strip());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "puzzle,url\\nCELLS,LINK",
                "link,givens\\nLINK,CELLS",
                "{`puzzle`:`CELLS`,`url`:`LINK`}",
                "{`puzzle`:`CELLS`,`data`:OBJECT}",
                "{`puzzle`:`CELLS`,`meta`:{`links`:[`LINK`]}}",
                "{`puzzle`:`CELLS`,`url`:`LINK`,`rules`:`cage:15:r1c1,r1c2`}"
            })
    void theLinksRulesCountAndReadBack(String form) throws IOException {
        Entry entry = entries(file(form)).getFirst();
        assertThat(entry.content()).isEqualTo(new Content.Puzzle(LINKED));
        for (Format format : List.of(Format.JSONL, Format.CSV, Format.LINE)) {
            assertThat(puzzle(written(format, entry)).givens()).as("%s", format).isEqualTo(LINKED);
        }
    }

    @Test
    void aRewrittenTableKeepsWhatOnlyALaterRowsLinkSaid() throws IOException {
        String classic = written(Format.LINK, Entry.of(1, Grid.parse(Samples.PUZZLE)));
        Result[] rewritten = entries(file("puzzle,url\\nCELLS,") + classic + file("CELLS,LINK")).stream()
                .map(entry -> new Result(entry, null, null, ((Content.Puzzle) entry.content()).givens(), Fields.NONE))
                .toArray(Result[]::new);
        assertThat(entries(WriterFixtures.text(Format.CSV, Report.REWRITE, rewritten))
                        .getLast()
                        .content())
                .isEqualTo(new Content.Puzzle(LINKED));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '^',
            value = {
                "puzzle,url\\nOTHER,LINK~other givens",
                "{`puzzle`:`CELLS`,`url`:`LINK`,`rules`:`cage:14:r1c1,r1c2`}~other rules",
                "{`puzzle`:`CELLS`,`url`:`https://f-puzzles.com/?load=N4Igzg`}~cut short"
            })
    void aLinkThatDisagreesOrCannotBeReadIsNamed(String form, String cause) throws IOException {
        assertThat(read(file(form))).singleElement().asString().contains("'url'", cause);
    }
}
