package dev.ninefold.formats.internal.draw.page;

import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.StepOverlay;
import java.util.List;

/** A piece of a text that runs from page to page. */
public sealed interface Block {

    /** Starts a new page. */
    record Part(String heading) implements Block {}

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
