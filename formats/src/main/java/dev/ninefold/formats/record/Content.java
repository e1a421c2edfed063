package dev.ninefold.formats.record;

import dev.ninefold.grid.Grid;
import org.jspecify.annotations.Nullable;

/** What a reader made of one puzzle's text. */
public sealed interface Content {
    /**
     * A puzzle that could be read, though its givens may clash.
     *
     * @param givens with the input's pencil marks, if it had any
     * @param entries in a game in progress, the digits that the player has written
     */
    record Puzzle(Grid givens, @Nullable Grid entries) implements Content {
        public Puzzle(Grid givens) {
            this(givens, null);
        }
    }

    /**
     * Text that is not a puzzle.
     *
     * @param text what was there, which is cut short if it is long
     * @param cause for example "80 cells, expected 81"
     */
    record Damaged(String text, String cause) implements Content {
        private static final int MAX_TEXT = 1000;

        public Damaged {
            if (text.codePointCount(0, text.length()) > MAX_TEXT) {
                text = text.substring(0, text.offsetByCodePoints(0, MAX_TEXT));
            }
        }
    }
}
