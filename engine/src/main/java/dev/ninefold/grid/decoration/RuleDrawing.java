package dev.ninefold.grid.decoration;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.ruleset.RuleKey;
import dev.ninefold.grid.internal.ruleset.RuleRegistry;
import java.util.LinkedHashSet;
import java.util.List;

/** All that is drawn and said for a layout's rules. Every kind of rule can be told from the others without colour. */
public final class RuleDrawing {
    private final List<Decoration> decorations;
    private final List<KeyEntry> key;
    private final Bounds bounds;
    private final boolean cornerLabels;

    private RuleDrawing(Layout layout, Symbols symbols) {
        RuleCanvas canvas = new RuleCanvas(layout, symbols);
        for (Rule rule : new LinkedHashSet<>(layout.rules())) {
            RuleRegistry.definition(rule.name()).decorate(rule, layout, canvas);
        }
        decorations = canvas.finish();
        key = RuleKey.of(layout, symbols);
        bounds = decorations.stream()
                .map(decoration -> decoration.mark().bounds())
                .reduce(new Bounds(0, 0, layout.side(), layout.side()), Bounds::union);
        cornerLabels = canvas.hasCornerLabels();
    }

    /** The drawing in which digits, such as those of a {@code quad}, are written with these symbols. */
    public static RuleDrawing of(Layout layout, Symbols symbols) {
        return symbols.equals(Symbols.STANDARD)
                ? layout.tables(RuleDrawing.class, same -> new RuleDrawing(same, symbols))
                : new RuleDrawing(layout, symbols);
    }

    /** In the order of painting. */
    public List<Decoration> decorations() {
        return decorations;
    }

    /** An entry for each kind of rule. It is empty if the walls and the shading say all, as they do for {@code x}. */
    public List<KeyEntry> key() {
        return key;
    }

    /** The board, together with any clues outside its frame. */
    public Bounds bounds() {
        return bounds;
    }

    /** Whether any cell has a sum or a letter in its top-left corner, which pencil marks should keep clear of. */
    public boolean hasCornerLabels() {
        return cornerLabels;
    }
}
