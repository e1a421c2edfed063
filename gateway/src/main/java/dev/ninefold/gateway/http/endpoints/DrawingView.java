package dev.ninefold.gateway.http.endpoints;

import static dev.ninefold.gateway.http.endpoints.MarkView.rounded;

import dev.ninefold.grid.decoration.Bounds;
import dev.ninefold.grid.decoration.KeyEntry;
import dev.ninefold.grid.decoration.RuleDrawing;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A {@link RuleDrawing} as a client gets it. */
@Schema(name = "Drawing", description = "What the rules look like, as SVG, PDF and HTML show them.")
public record DrawingView(
        DrawingBounds bounds,

        @Schema(description = "In the order of painting: after the cells' shades, and before their digits.")
        List<LayoutDecoration> decorations,

        @Schema(description = "What each kind of rule means to a player.")
        List<LayoutKeyEntry> key) {
    @Schema(description = "The edges of a rectangle that holds the board and any clues outside it, or a sample.")
    public record DrawingBounds(double left, double top, double right, double bottom) {
        static DrawingBounds of(Bounds bounds) {
            return new DrawingBounds(
                    rounded(bounds.left()), rounded(bounds.top()), rounded(bounds.right()), rounded(bounds.bottom()));
        }
    }

    public record LayoutDecoration(
            MarkView mark,

            @Schema(description = "Whether it is painted after the grid's lines and walls.")
            boolean overLines) {}

    public record LayoutKeyEntry(
            @Schema(description = "Of the rule or the variant; or `symbols`, for what they count as.")
            String name,

            String text,
            List<MarkView> sample,
            @Schema(nullable = true) @Nullable DrawingBounds sampleBounds) {
        static LayoutKeyEntry of(KeyEntry entry) {
            return new LayoutKeyEntry(
                    entry.name(),
                    entry.text(),
                    entry.sample().stream().map(MarkView::of).toList(),
                    entry.sampleBounds().map(DrawingBounds::of).orElse(null));
        }
    }

    static DrawingView of(RuleDrawing drawing) {
        return new DrawingView(
                DrawingBounds.of(drawing.bounds()),
                drawing.decorations().stream()
                        .map(each -> new LayoutDecoration(MarkView.of(each.mark()), each.overLines()))
                        .toList(),
                drawing.key().stream().map(LayoutKeyEntry::of).toList());
    }
}
