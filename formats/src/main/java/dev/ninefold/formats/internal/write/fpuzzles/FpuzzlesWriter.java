package dev.ninefold.formats.internal.write.fpuzzles;

import dev.ninefold.formats.internal.fields.JsonText;
import dev.ninefold.formats.internal.fields.UnreadParts;
import dev.ninefold.formats.internal.fpuzzles.LzString;
import dev.ninefold.formats.internal.write.DisplayedGrid;
import dev.ninefold.formats.internal.write.FormatWriter;
import dev.ninefold.formats.internal.write.ReportTraits;
import dev.ninefold.formats.internal.write.WriterSettings;
import dev.ninefold.formats.internal.write.record.RecordFields;
import dev.ninefold.formats.internal.write.text.LineWriter;
import dev.ninefold.formats.internal.write.text.TextBuffer;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Status;
import java.io.IOException;
import java.util.Optional;

/**
 * The formats {@code fpuzzles} and {@code link}. A result without a grid is written as {@code jsonl} or {@code line}
 * has it.
 */
public final class FpuzzlesWriter implements FormatWriter {
    private static final String LINK = "https://sudokupad.app/fpuzzles";
    private static final int MAX_SIZE = 16;

    private final Report report;
    private final WriterSettings settings;
    private final boolean links;
    private final TextBuffer out;
    private boolean warned;

    public FpuzzlesWriter(Report report, WriterSettings settings, boolean links, TextBuffer out) {
        this.report = report;
        this.settings = settings;
        this.links = links;
        this.out = out;
    }

    /** The result itself, or an invalid one if its grid is not one that f-puzzles can hold. */
    public static Result asWritten(Report report, Result result) {
        return displayed(report, result)
                .map(displayed -> displayed.givens().layout())
                .filter(layout -> layout.gridCorners().size() > 1 || layout.size() > MAX_SIZE)
                .map(layout -> Result.invalid(
                        result.entry(),
                        "f-puzzles and SudokuPad links hold one grid of up to " + MAX_SIZE + "x" + MAX_SIZE
                                + ", and this is " + layout))
                .orElse(result);
    }

    private static Optional<DisplayedGrid> displayed(Report report, Result result) {
        return ReportTraits.of(report).gridRole() == ReportTraits.GridRole.WORDS
                ? Optional.empty()
                : DisplayedGrid.of(report, result);
    }

    @Override
    public void write(Result result) throws IOException {
        Result written = asWritten(report, result);
        if (written.status() != result.status()) {
            warn(result, "is not written: " + written.error());
        }
        DisplayedGrid displayed = displayed(report, written).orElse(null);
        if (displayed == null) {
            writeWords(written);
            return;
        }
        String json = JsonText.asCellText(object(result, displayed)).value();
        // A server may merge two slashes, and take a plus sign for a space.
        out.text(
                links
                        ? LINK
                                + LzString.pack(json)
                                        .replace("/", "%2F")
                                        .replace("+", "%2B")
                                        .replace("=", "")
                        : json);
        out.endLine();
    }

    private void writeWords(Result result) throws IOException {
        if (links) {
            new LineWriter(report, false, settings.legend(), out).write(result);
        } else {
            out.text(JsonText.asCellText(RecordFields.whole(report, result)).value());
            out.endLine();
        }
    }

    private Fields object(Result result, DisplayedGrid displayed) {
        Notes notes = result.entry().notes();
        Fields.Builder heading = Fields.builder();
        if (notes.label() != null) {
            heading.put("title", notes.label());
        }
        notes.carried().text("author").filter(name -> !name.isEmpty()).ifPresent(name -> heading.put("author", name));
        if (!UnreadParts.besideProse(result.entry()).isEmpty()) {
            warn(result, "has drawings or colours that were not read, and is written without them");
        } else if (ReportTraits.of(report).rewritesPuzzle()
                && !UnreadParts.of(result.entry()).isEmpty()) {
            warn(result, "has prose that was not read, and is written without it");
        }
        // SudokuPad would call any other solution wrong.
        boolean solved = result.status() != Status.MULTIPLE && (displayed.solution() != null || settings.solutions());
        Grid solution = solved ? DisplayedGrid.knownSolution(report, result).orElse(null) : null;
        return result.entry().content() instanceof Content.Puzzle puzzle
                        && !ReportTraits.of(report).rewritesPuzzle()
                ? FpuzzlesObject.of(puzzle, heading.build(), UnreadParts.prose(result.entry()), solution)
                : FpuzzlesObject.of(new Content.Puzzle(displayed.givens()), heading.build(), "", solution);
    }

    private void warn(Result result, String predicate) {
        if (!warned) {
            warned = true;
            settings.warnings().accept("puzzle " + result.entry().index() + " " + predicate);
        }
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }
}
