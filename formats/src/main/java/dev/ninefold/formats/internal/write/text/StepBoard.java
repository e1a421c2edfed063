package dev.ninefold.formats.internal.write.text;

import dev.ninefold.formats.internal.write.DisplayedGrid;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Grid;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The grid of a game while the steps of a result are played on it. It knows no rules: the record says what changes. */
final class StepBoard {
    private final Grid givens;
    private final byte[] digits;
    private final int[] marks;
    private final boolean hasCandidates;
    private final Map<String, Integer> cells = new HashMap<>();

    StepBoard(Content.Puzzle game, Fields fields) {
        givens = game.givens();
        digits = givens.digits();
        marks = new int[digits.length];
        List<Value> start = StepText.items(fields, "start_candidates");
        hasCandidates = !start.isEmpty();
        Grid entries = game.entries();
        for (int cell = 0; cell < digits.length; cell++) {
            cells.put(givens.layout().cellName(cell), cell);
            if (hasCandidates) {
                for (Value digit : ((Value.Items) start.get(cell)).values()) {
                    marks[cell] |= 1 << (((Value.Whole) digit).value() - 1);
                }
            }
            // A cell with candidates is empty, so an entry there was a mistake.
            if (entries != null && digits[cell] == 0 && marks[cell] == 0) {
                digits[cell] = (byte) entries.digit(cell);
            }
        }
    }

    /** The game as the player has it, mistakes included. */
    static DisplayedGrid asPlayed(Content.Puzzle game) {
        StepBoard board = new StepBoard(game, Fields.NONE);
        Grid grid = Grid.of(game.givens().layout(), board.digits);
        Arrays.setAll(board.marks, game.givens()::allowed);
        return new DisplayedGrid(game.givens(), game.givens().hasMarks() ? grid.withMarks(board.marks) : grid);
    }

    /** False for steps without spoilers, which have no digits to play. */
    boolean canPlaySteps() {
        return hasCandidates;
    }

    DisplayedGrid displayed() {
        return new DisplayedGrid(givens, Grid.of(givens.layout(), digits).withMarks(marks));
    }

    void play(Fields step) {
        for (String name : List.of("eliminations", "cleared")) {
            StepText.records(step, name).forEach(gone -> marks[cell(gone)] &= ~(1 << (digit(gone) - 1)));
        }
        StepText.records(step, "placements").forEach(placed -> digits[cell(placed)] = (byte) digit(placed));
    }

    private int cell(Fields candidate) {
        return Objects.requireNonNull(cells.get(candidate.text("cell").orElseThrow()));
    }

    private static int digit(Fields candidate) {
        return (int) ((Value.Whole) candidate.get("digit").orElseThrow()).value();
    }
}
