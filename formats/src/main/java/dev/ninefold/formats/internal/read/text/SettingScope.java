package dev.ninefold.formats.internal.read.text;

import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLine;
import java.util.ArrayList;
import java.util.List;

/**
 * Settles which puzzles a line such as {@code variant: x} speaks of. As a rule that is the next one, but:
 *
 * <ul>
 *   <li>above a list of puzzles on lines, it is the whole list;
 *   <li>before the first puzzle, with a gap or a deeper indentation between, it is the whole file;
 *   <li>straight below a puzzle, it is that one if a gap follows, or if both are fields of one record;
 *   <li>after the last puzzle, it is that one.
 * </ul>
 */
final class SettingScope {
    private static final int MAX_PENDING = 20;

    private record Pending(ClassifiedLine.Setting setting, int indent) {}

    /**
     * The last puzzle.
     *
     * @param key the indentation of the name whose value it was, or -1
     * @param names those of the settings above it; the same names below it belong to the next puzzle
     * @param open whether no gap has come since
     */
    private record LastPuzzle(ShapeHints hints, int key, List<String> names, boolean open) {}

    private final GridJoiner joiner;
    private final List<Pending> pending = new ArrayList<>();
    private ShapeHints file;
    private ShapeHints list;
    private LastPuzzle last;

    SettingScope(ShapeHints settings, GridJoiner joiner) {
        this.joiner = joiner;
        file = settings;
        list = settings;
        last = new LastPuzzle(settings, -1, List.of(), false);
    }

    /** The hints for the next puzzle. The layers of a board share those of the first. */
    ShapeHints hints(GridHeading heading) {
        return applied(heading.layer() > 1 ? last.hints : list);
    }

    boolean hasPending() {
        return !pending.isEmpty();
    }

    /** Whether no gap has come since the last puzzle, which is no field of a record. */
    boolean isUnderPuzzle() {
        return last.open && last.key < 0;
    }

    /**
     * Called for a line of words. In nested text, one further left than the last puzzle's key starts another record, as
     * does a bullet.
     */
    void onWords(String line) {
        list = file;
        if (line.length() - line.stripLeading().length() < last.key) {
            closeParagraph();
        }
    }

    void onSetting(String line, ClassifiedLine.Setting setting) {
        onWords(line);
        if (last.open && last.key >= 0 && !setting.comment() && !last.names.contains(setting.name())) {
            joiner.amend(grid -> grid.withHints(setting.effect().apply(grid.hints())), line);
        } else if (pending.size() < MAX_PENDING) {
            pending.add(new Pending(setting, GridHeading.indent(line)));
        } else {
            ClassifiedLine.Setting tooMany =
                    new ClassifiedLine.Setting("rules", hints -> hints.withFault("it has too many settings"), false);
            pending.set(MAX_PENDING - 1, new Pending(tooMany, 0));
        }
    }

    void onGap() {
        if (last.open && pending.stream().noneMatch(waiting -> waiting.setting.comment())) {
            applyPendingToLast();
        } else if (joiner.isEmpty()) {
            file = applied(file);
            pending.clear();
        }
        list = file;
        closeParagraph();
    }

    /** Called for each puzzle, which takes the pending settings. */
    void onPuzzle(GridHeading heading, boolean oneLine) {
        ShapeHints hints = hints(heading);
        if (hasPending() && joiner.isEmpty() && heading.key() > pending.getLast().indent) {
            file = hints;
        }
        list = oneLine && heading.key() < 0 ? hints : file;
        List<String> names = hasPending()
                ? pending.stream().map(waiting -> waiting.setting.name()).toList()
                : List.of();
        last = new LastPuzzle(hints, heading.key(), names, true);
        pending.clear();
    }

    /** Applies the pending settings to the last puzzle, since none follows them. */
    void applyPendingToLast() {
        if (hasPending() && !joiner.isEmpty()) {
            joiner.amend(
                    grid -> grid.withHints(applied(grid.hints())),
                    pending.getFirst().setting.name());
        }
        pending.clear();
    }

    private void closeParagraph() {
        last = new LastPuzzle(last.hints, last.key, last.names, false);
    }

    private ShapeHints applied(ShapeHints before) {
        ShapeHints hints = before;
        for (Pending waiting : pending) {
            hints = waiting.setting.effect().apply(hints);
        }
        return hints;
    }
}
