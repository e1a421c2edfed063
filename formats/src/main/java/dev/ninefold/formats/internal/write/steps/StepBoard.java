package dev.ninefold.formats.internal.write.steps;

import dev.ninefold.formats.internal.draw.StepOverlay;
import dev.ninefold.formats.internal.write.DisplayedGrid;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.Candidate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The grid of a game while the steps of a result are played on it. It knows no rules: the record says what changes. */
public final class StepBoard {
    private final Grid givens;
    private final byte[] digits;
    private final int[] marks;
    private final boolean hasCandidates;
    private final Map<String, Integer> cells = new HashMap<>();

    public StepBoard(Content.Puzzle game, Fields fields) {
        givens = game.givens();
        digits = givens.digits();
        marks = new int[digits.length];
        List<Value> start = fields.items("start_candidates");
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
    public static DisplayedGrid asPlayed(Content.Puzzle game) {
        StepBoard board = new StepBoard(game, Fields.NONE);
        Grid grid = Grid.of(game.givens().layout(), board.digits);
        Arrays.setAll(board.marks, game.givens()::allowed);
        return new DisplayedGrid(game.givens(), game.givens().hasMarks() ? grid.withMarks(board.marks) : grid);
    }

    public Layout layout() {
        return givens.layout();
    }

    /** False for steps without spoilers, which have no digits to play. */
    public boolean canPlaySteps() {
        return hasCandidates;
    }

    public DisplayedGrid displayed() {
        return new DisplayedGrid(givens, Grid.of(givens.layout(), digits).withMarks(marks));
    }

    public void play(Fields step) {
        for (String name : List.of("eliminations", "cleared")) {
            StepText.records(step, name).forEach(gone -> marks[cell(gone)] &= ~(1 << (digit(gone) - 1)));
        }
        StepText.records(step, "placements").forEach(placed -> digits[cell(placed)] = (byte) digit(placed));
    }

    private int cell(Fields candidate) {
        return cell(candidate.text("cell").orElseThrow());
    }

    private int cell(String name) {
        return Objects.requireNonNull(cells.get(name));
    }

    /** What to draw for a step on the grid before it. */
    public StepOverlay overlay(Fields step, boolean letters) {
        Map<Integer, StepOverlay.Tint> tints = new TreeMap<>();
        StepText.records(step, "houses").forEach(house -> tint(house.items("cells"), StepOverlay.Tint.HOUSE, tints));
        tint(step.items("cells"), StepOverlay.Tint.PATTERN, tints);
        List<Value> groups = step.items("groups");
        for (int second = 1; second < groups.size(); second += 2) {
            tint(((Value.Items) groups.get(second)).values(), StepOverlay.Tint.SECOND, tints);
        }
        Map<Candidate, StepOverlay.Role> roles = new LinkedHashMap<>();
        candidates(step, "candidates").forEach(each -> roles.put(each, StepOverlay.Role.PATTERN));
        candidates(step, "eliminations").forEach(each -> roles.put(each, StepOverlay.Role.REMOVED));
        candidates(step, "placements").forEach(each -> roles.put(each, StepOverlay.Role.PLACED));
        List<StepOverlay.Arrow> arrows = StepText.records(step, "links").stream()
                .map(link -> new StepOverlay.Arrow(end(link, "from"), end(link, "to"), link.flag("strong")))
                .toList();
        return new StepOverlay(tints, roles, arrows, letters);
    }

    private void tint(List<Value> names, StepOverlay.Tint tint, Map<Integer, StepOverlay.Tint> tints) {
        names.forEach(name -> tints.put(cell(((Value.Text) name).value()), tint));
    }

    private List<Candidate> end(Fields link, String name) {
        List<Candidate> group = candidates(link, name + "_group");
        return group.isEmpty() ? List.of(candidate((Fields) link.get(name).orElseThrow())) : group;
    }

    /** A list of candidates in a step. */
    public List<Candidate> candidates(Fields fields, String name) {
        return StepText.records(fields, name).stream().map(this::candidate).toList();
    }

    private Candidate candidate(Fields candidate) {
        return new Candidate(cell(candidate), digit(candidate));
    }

    private static int digit(Fields candidate) {
        return (int) ((Value.Whole) candidate.get("digit").orElseThrow()).value();
    }
}
