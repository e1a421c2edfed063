package dev.ninefold.formats.write;

import dev.ninefold.formats.internal.cells.Alphabet;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import dev.ninefold.solve.Status;
import java.io.IOException;
import java.util.stream.Collectors;

/** The {@code line} format: the gist of each result on one line. */
final class LineWriter implements ResultWriter {
    private final Report report;
    private final boolean spaced;
    private final boolean solutions;
    private final boolean legend;
    private final TextBuffer out;
    private boolean started;

    LineWriter(Report report, boolean solutions, TextBuffer out) {
        this(report, solutions, false, out);
    }

    LineWriter(Report report, boolean solutions, boolean legend, TextBuffer out) {
        this.legend = legend;
        this.solutions = solutions;
        this.report = report;
        // Lists of steps take many lines each, so an empty one parts them.
        spaced = report.hasSteps() && report != Report.HINT;
        this.out = out;
    }

    @Override
    public void write(Result result) throws IOException {
        if (started && spaced) {
            out.endLine();
        }
        started = true;
        if (result.status() == Status.INVALID
                && !(report == Report.CHECK && result.entry().content() instanceof Content.Puzzle)) {
            out.text("invalid: " + TextBuffer.harmless(String.valueOf(result.error())) + mistakes(result));
        } else if (result.status() == Status.LIMIT && report != Report.GRADE) {
            out.text("limit" + mistakes(result));
        } else {
            switch (report) {
                case SOLUTION -> solution(result);
                case REGEX -> out.text(result.fields().text("regex").orElseThrow());
                case COUNT -> count(result.fields());
                case CHECK -> check(result);
                case GRADE -> puzzle(result, givens(result), " " + grade(result));
                case PUZZLE -> puzzle(result, givens(result), remark(result));
                case EXPLANATION, HINT, OPEN_STEPS ->
                    out.text(new StepText(report, result, legend).brief().collect(Collectors.joining("\n")));
                case REWRITE -> rewritten(result);
            }
        }
        out.endLine();
    }

    private String mistakes(Result result) {
        return new StepText(report, result, legend).afterFailure();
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

    private void check(Result result) throws IOException {
        String text = result.fields().text("text").orElseThrow();
        String clause = Character.toLowerCase(text.charAt(0)) + text.substring(1);
        out.text(result.status() + ": "
                + (result.status() == Status.INVALID ? result.entry().locate(clause) : clause));
    }

    private void count(Fields fields) throws IOException {
        if (fields.get("count").isPresent()) {
            out.text((fields.flag("exact") ? "" : ">=") + fields.text("count").orElseThrow());
        } else {
            out.text("~" + rounded(fields, "estimate") + " (95%: " + rounded(fields, "low") + " to "
                    + rounded(fields, "high") + ")");
        }
    }

    /** An estimate has five significant digits, so {@code 6.6709e21} loses nothing. */
    private static String rounded(Fields fields, String name) {
        String digits = fields.text(name).orElseThrow();
        return digits.length() < 10
                ? digits
                : digits.charAt(0) + "." + digits.substring(1, 5) + "e" + (digits.length() - 1);
    }

    /** {@code ED=7.2/1.2/1.2 fiendish}, or why there is no rating. */
    static String grade(Result result) {
        Fields fields = result.fields();
        if (fields.get("rating").isEmpty()) {
            return String.valueOf(result.status());
        }
        StringBuilder grade = new StringBuilder("ED=");
        fields.text("rating").ifPresent(grade::append);
        fields.text("pearl").ifPresent(pearl -> grade.append('/').append(pearl));
        fields.text("diamond").ifPresent(diamond -> grade.append('/').append(diamond));
        fields.text("level").ifPresent(level -> grade.append(' ').append(level));
        return grade.toString();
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
        Grid solution = solutions ? Shown.knownSolution(report, result).orElse(null) : null;
        if (solution != null) {
            out.text(" ");
            out.cells(solution, result.entry().notes().symbols());
        }
        out.text(remark);
        Symbols symbols = result.entry().notes().symbols();
        if (!puzzle.layout().isClassic() || !symbols.equals(Symbols.STANDARD)) {
            out.text(RecordFields.shapeWords(
                    puzzle, symbols, solution == null || Alphabet.isEvident(solution, symbols)));
        }
    }

    private static String remark(Result result) {
        return result.status() == null || result.status() == Status.UNIQUE ? "" : " " + result.status();
    }

    private static Grid givens(Result result) {
        return ((Content.Puzzle) result.entry().content()).givens();
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }
}
