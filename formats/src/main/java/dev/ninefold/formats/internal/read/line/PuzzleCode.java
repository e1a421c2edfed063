package dev.ninefold.formats.internal.read.line;

import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way in which some program packs a whole puzzle into a string. To add one, write a class and list it in
 * {@link #ALL}.
 */
interface PuzzleCode {
    List<PuzzleCode> ALL = List.of(
            new HodokuLine(), new SudokuWikiCode(), new SoloGameId(), new ForumKillerCode(), new UnsupportedCodes());

    /** The puzzle in a line or a field, whole or damaged; null if it holds none in this code. */
    @Nullable
    RawGrid read(String text, ShapeHints hints);

    static @Nullable RawGrid readAny(String text, ShapeHints hints) {
        for (PuzzleCode code : ALL) {
            RawGrid grid = code.read(text, hints);
            if (grid != null) {
                return grid;
            }
        }
        return null;
    }
}
