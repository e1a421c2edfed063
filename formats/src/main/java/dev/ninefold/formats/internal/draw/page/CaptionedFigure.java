package dev.ninefold.formats.internal.draw.page;

import dev.ninefold.formats.internal.draw.GridFigure;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A figure with its caption. Any of the texts may be empty.
 *
 * @param note the kind of puzzle and its level; or, without a figure, why there is none
 */
public record CaptionedFigure(
        String number, String label, String note, @Nullable GridFigure figure) {
    /** The whole caption as one phrase. */
    public String description() {
        return Stream.of(number, label, note).filter(part -> !part.isEmpty()).collect(Collectors.joining(" · "));
    }

    public CaptionedFigure withFigure(UnaryOperator<GridFigure> change) {
        return new CaptionedFigure(number, label, note, figure == null ? null : change.apply(figure));
    }
}
