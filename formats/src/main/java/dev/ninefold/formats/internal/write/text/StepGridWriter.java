package dev.ninefold.formats.internal.write.text;

import dev.ninefold.formats.internal.write.FormatWriter;
import dev.ninefold.formats.internal.write.SafeText;
import dev.ninefold.formats.internal.write.WriterSettings;
import dev.ninefold.formats.internal.write.steps.StepBoard;
import dev.ninefold.formats.internal.write.steps.StepText;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Symbols;
import dev.ninefold.solve.Status;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes an explanation or a hint in the text grid formats. Each starts with the game's grid. {@code pretty} and
 * {@code candidates} also draw the candidates before each step that argues from them, and the grid at the end.
 */
public final class StepGridWriter implements FormatWriter {
    /** The rating of a hidden single in a line. Steps up to it can be followed without candidates. */
    private static final double WITHOUT_MARKS = 1.5;

    private static final Pattern WORDS_OF_A_LINE = Pattern.compile("(\\S.{0,87}|\\S+)(?: |$)");

    private final Report report;
    private final WriterSettings settings;
    private final TextBuffer out;
    private final TextGridWriter grids;
    private final TextGridWriter marks;
    private final boolean illustrated;
    private boolean started;

    public StepGridWriter(
            Report report, WriterSettings settings, TextFrame.Walls walls, boolean candidates, TextBuffer out) {
        this.report = report;
        this.settings = settings;
        this.out = out;
        illustrated = walls == TextFrame.Walls.BOXES;
        grids = new TextGridWriter(report, settings, walls, candidates, out);
        marks = new TextGridWriter(report, settings, walls, true, out);
    }

    @Override
    public void write(Result result) throws IOException {
        if (started) {
            out.endLine();
        }
        started = true;
        String label = result.entry().notes().label();
        if (label != null) {
            grids.comment(label);
        }
        if (result.error() == null && result.entry().content() instanceof Content.Puzzle game) {
            writeSteps(result, game);
        } else {
            out.text(result.status() + ": " + SafeText.of(String.valueOf(result.error()))
                    + new StepText(report, result, settings.legend()).afterFailure() + "\n");
        }
        grids.caveat(result);
    }

    private void writeSteps(Result result, Content.Puzzle game) throws IOException {
        Symbols symbols = result.entry().notes().symbols();
        StepText text = new StepText(report, result, settings.legend());
        StepBoard board = new StepBoard(game, result.fields());
        List<Fields> steps = text.steps();
        boolean drawsSteps = illustrated && board.canPlaySteps() && !steps.isEmpty();
        boolean inSequence = drawsSteps && report == Report.EXPLANATION;
        boolean marksFirst = drawsSteps
                && text.opening().isEmpty()
                && (inSequence ? needsMarks(steps.getFirst()) : steps.stream().anyMatch(StepGridWriter::needsMarks));
        if (marksFirst) {
            marks.draw(board.displayed(), symbols);
        } else {
            (illustrated && game.givens().hasMarks() ? marks : grids).draw(StepBoard.asPlayed(game), symbols);
        }
        out.endLine();
        wrap(text.opening());
        for (int index = 0; index < steps.size(); index++) {
            Fields step = steps.get(index);
            if (inSequence
                    && !(index == 0 && marksFirst)
                    && !step.items("eliminations").isEmpty()) {
                out.endLine();
                marks.draw(board.displayed(), symbols);
                out.endLine();
            }
            for (String line : text.lines(index, step, "title")) {
                wrap(line);
            }
            if (inSequence) {
                board.play(step);
            }
        }
        if (inSequence) {
            out.endLine();
            grids.draw(board.displayed(), symbols);
        }
        if (result.status() != Status.UNIQUE && !steps.isEmpty()) {
            grids.comment(String.valueOf(result.status()));
        }
    }

    private static boolean needsMarks(Fields step) {
        return ((Value.Decimal) step.get("rating").orElseThrow()).value() > WITHOUT_MARKS;
    }

    private void wrap(String line) throws IOException {
        String indent = line.substring(0, line.length() - line.stripLeading().length());
        String hanging = "";
        for (Matcher part = WORDS_OF_A_LINE.matcher(line); part.find(); hanging = "    ") {
            out.text(indent + hanging + part.group(1) + "\n");
        }
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }
}
