package dev.ninefold.formats.internal.write.book;

import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.StepOverlay;
import dev.ninefold.formats.internal.draw.page.Block;
import dev.ninefold.formats.internal.write.DisplayedGrid;
import dev.ninefold.formats.internal.write.SafeText;
import dev.ninefold.formats.internal.write.steps.StepBoard;
import dev.ninefold.formats.internal.write.steps.StepText;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Candidate;
import dev.ninefold.solve.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One explanation or hint as pictures and paragraphs. */
final class LessonBlocks {

    private static final String COLOURS = "In the pictures, blue candidates make the pattern, red ones go and a green "
            + "one is placed. Along a solid arrow, a false candidate makes the next true. Along a dashed one, a true "
            + "candidate rules out the next. A band joins candidates that count as one.";

    private final Report report;
    private final Result result;
    private final boolean letters;
    private final StepText text;
    private final List<Block> blocks = new ArrayList<>();

    private LessonBlocks(Report report, Result result, boolean letters) {
        this.report = report;
        this.result = result;
        this.letters = letters;
        text = new StepText(report, result, letters);
    }

    /** @param letters whether columns are called by letter */
    static List<Block> of(Report report, Result result, boolean letters) {
        LessonBlocks lesson = new LessonBlocks(report, result, letters);
        if (result.error() == null && result.entry().content() instanceof Content.Puzzle game) {
            lesson.add(game);
        } else {
            lesson.blocks.add(paragraph("", result.status() + ": " + result.error() + lesson.text.afterFailure()));
        }
        return lesson.blocks;
    }

    private void add(Content.Puzzle game) {
        StepBoard board = new StepBoard(game, result.fields());
        List<Fields> steps = text.steps();
        List<Block.Paragraph> opening = new ArrayList<>();
        if (!text.opening().isEmpty()) {
            opening.add(paragraph("", text.opening()));
        } else if (result.status() != Status.UNIQUE) {
            opening.add(paragraph("", "The puzzle has several solutions, and these steps hold in all of them."));
        }
        if (board.canPlaySteps() && steps.stream().anyMatch(this::hasPicture)) {
            opening.add(Block.Paragraph.note(COLOURS, 0));
        }
        blocks.add(new Block.Illustration(figure(StepBoard.asPlayed(game), true), StepOverlay.none(letters), opening));
        for (int index = 0; index < steps.size(); ) {
            index = board.canPlaySteps() ? addFrom(index, steps, board) : addWords(index, steps.get(index));
        }
        if (board.canPlaySteps() && report == Report.EXPLANATION && !steps.isEmpty()) {
            DisplayedGrid end = board.displayed();
            boolean solved = end.digits().clues() == end.digits().layout().cellCount();
            blocks.add(new Block.Illustration(
                    figure(end, false),
                    StepOverlay.none(letters),
                    List.of(paragraph(solved ? "The solution" : "After these steps", ""))));
        }
    }

    private int addWords(int index, Fields step) {
        blocks.addAll(words(index, step));
        return index + 1;
    }

    /** Adds a step with its picture, or a run of singles. Returns the index of the next step. */
    private int addFrom(int first, List<Fields> steps, StepBoard board) {
        int end = first + 1;
        Fields step = steps.get(first);
        if (hasPicture(step)) {
            blocks.add(new Block.Illustration(
                    figure(board.displayed(), false), board.overlay(step, letters), words(first, step)));
        } else {
            while (end < steps.size() && !hasPicture(steps.get(end))) {
                end++;
            }
            String lead = end == first + 1 ? end + ". Single" : (first + 1) + "–" + end + ". Singles";
            blocks.add(paragraph(
                    lead,
                    steps.subList(first, end).stream()
                            .map(single -> placement(single, board))
                            .collect(Collectors.joining(", "))));
        }
        if (report == Report.EXPLANATION) {
            steps.subList(first, end).forEach(board::play);
        }
        return end;
    }

    private boolean hasPicture(Fields step) {
        String technique = step.text("technique").orElseThrow();
        return report == Report.HINT || !(technique.endsWith("-single") || technique.equals("full-house"));
    }

    /** "r1c1=5". */
    private String placement(Fields single, StepBoard board) {
        Candidate placed = board.candidates(single, "placements").getFirst();
        Sentence cell = board.layout().cellPhrase(placed.cell());
        return text.write(new Value.Prose(cell)) + "="
                + result.entry().notes().symbols().symbol(placed.digit());
    }

    private List<Block.Paragraph> words(int index, Fields step) {
        List<Block.Paragraph> words = new ArrayList<>();
        words.add(paragraph(
                text.heading(index, step, "title"), text.write(step.get("text").orElseThrow())));
        for (String line : text.details(step)) {
            int indent = (line.length() - line.stripLeading().length()) / 2;
            words.add(Block.Paragraph.note(SafeText.oneLine(line), indent));
        }
        return words;
    }

    private static Block.Paragraph paragraph(String lead, String words) {
        return Block.Paragraph.of(lead, SafeText.oneLine(words));
    }

    private GridFigure figure(DisplayedGrid displayed, boolean keyed) {
        Grid digits = displayed.digits();
        Grid givens = displayed.givens().withoutMarks();
        if (digits.hasMarks()) {
            givens = givens.withMarks(IntStream.range(0, digits.layout().cellCount())
                    .map(digits::allowed)
                    .toArray());
        }
        return new GridFigure(
                givens,
                digits,
                result.entry().notes().symbols(),
                true,
                keyed,
                keyed ? FigureCaptioner.prose(report, result) : "");
    }
}
