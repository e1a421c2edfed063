package dev.ninefold.formats.internal.draw.page;

import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.StepOverlay;
import dev.ninefold.grid.decoration.KeyEntry;
import java.util.List;

/** A piece of a text that runs from page to page. */
public sealed interface Block {

    /**
     * Starts a new page.
     *
     * @param heading empty for a page with no heading and no number, such as a title page
     * @param onRight whether it must be a right-hand page
     */
    record Part(String heading, boolean onRight) implements Block {}

    /** Centred lines, at so many times the size of running text. */
    record Display(String text, double scale, boolean bold) implements Block {}

    /** Empty room, as a share of the page's height. */
    record Space(double share) implements Block {}

    /** A line of the contents. */
    record Reference(String title, String detail, int page) implements Block {}

    /** What each kind of rule looks like and means. */
    record Key(List<KeyEntry> entries) implements Block {}

    /**
     * Running text.
     *
     * @param lead bold words before the text
     * @param indent in levels
     * @param small for notation and notes
     */
    record Paragraph(String lead, String text, int indent, boolean small) implements Block {

        public static Paragraph of(String lead, String text) {
            return new Paragraph(lead, text, 0, false);
        }

        public static Paragraph note(String text, int indent) {
            return new Paragraph("", text, indent, true);
        }
    }

    /** A grid, with paragraphs beside it or, if there is no room, below it. */
    record Illustration(GridFigure figure, StepOverlay overlay, List<Paragraph> text) implements Block {}
}
