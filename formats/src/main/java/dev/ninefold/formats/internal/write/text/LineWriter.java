package dev.ninefold.formats.internal.write.text;

import dev.ninefold.formats.internal.cells.Alphabet;
import dev.ninefold.formats.internal.write.DisplayedGrid;
import dev.ninefold.formats.internal.write.FormatWriter;
import dev.ninefold.formats.internal.write.ReportTraits;
import dev.ninefold.formats.internal.write.record.RecordFields;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import dev.ninefold.solve.Status;
import java.io.IOException;

/** The {@code line} format: the gist of each result on one line. */
public final class LineWriter implements FormatWriter {
    private final Report report;
    private final boolean spaced;
    private final boolean solutions;
    private final boolean legend;
    private final TextBuffer out;
    private boolean started;

    public LineWriter(Report report, boolean solutions, boolean legend, TextBuffer out) {
        this.legend = legend;
        this.solutions = solutions;
        this.report = report;
        // A list of steps takes many lines, so an empty line separates one result from the next.
        spaced = report.hasSteps() && report != Report.HINT;
        this.out = out;
    }

    @Override
    public void write(Result result) throws IOException {
        if (started && spaced) {
            out.endLine();
        }
        started = true;
        String words = ResultWording.of(report, result, legend);
        if (words != null) {
            out.text(words);
        } else if (report == Report.SOLUTION) {
            solution(result);
        } else if (ReportTraits.of(report).rewritesPuzzle()) {
            rewritten(result);
        } else {
            puzzle(result, givens(result), report == Report.GRADE ? " " + ResultWording.grade(result) : remark(result));
        }
        String caveat = ResultWording.caveat(result);
        if (caveat != null) {
            out.text(" # " + caveat);
        }
        out.endLine();
    }

    private void solution(Result result) throws IOException {
        Grid solution = result.answer();
        if (solution == null) {
            out.text("none");
            return;
        }
        out.cells(solution, result.entry().notes().symbols());
        // In a list of all solutions, each line is a solution and no more.
        if (result.status() == Status.MULTIPLE && result.fields().get("ordinal").isEmpty()) {
            out.text(" multiple");
        }
    }

    private void rewritten(Result result) throws IOException {
        Grid answer = result.answer();
        if (answer == null) {
            out.text(String.valueOf(result.status()));
        } else {
            puzzle(result, answer, remark(result));
        }
    }

    private void puzzle(Result result, Grid puzzle, String remark) throws IOException {
        out.cells(puzzle, result.entry().notes().symbols());
        Grid solution = solutions ? DisplayedGrid.knownSolution(report, result).orElse(null) : null;
        if (solution != null) {
            out.text(" ");
            out.cells(solution, result.entry().notes().symbols());
        }
        out.text(remark);
        Symbols symbols = result.entry().notes().symbols();
        if (!puzzle.layout().isClassic() || !symbols.equals(Symbols.STANDARD)) {
            boolean inferable = (solution == null || Alphabet.canBeInferred(solution, symbols))
                    && (!puzzle.hasMarks() || symbols.equals(Symbols.STANDARD));
            out.text(RecordFields.shapeWords(puzzle, symbols, inferable, false));
        }
        if (puzzle.hasMarks()) {
            out.text(RecordFields.marksWord(puzzle, symbols));
        }
    }

    private static String remark(Result result) {
        return result.status() == null || result.status() == Status.UNIQUE ? "" : " " + result.status();
    }

    private static Grid givens(Result result) {
        return ((Content.Puzzle) result.entry().content()).givens();
    }

    @Override
    public void writeAll(PlainSolutions results) throws IOException {
        if (report == Report.SOLUTION) {
            out.solutionLines(results.cells());
        } else {
            FormatWriter.super.writeAll(results);
        }
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }
}
