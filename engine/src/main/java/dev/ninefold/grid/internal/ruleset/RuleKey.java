package dev.ninefold.grid.internal.ruleset;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import dev.ninefold.grid.decoration.Bounds;
import dev.ninefold.grid.decoration.Decoration;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.KeyEntry;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells a player what each kind of rule in a layout means, with a sample of its marks. */
public final class RuleKey {
    private static final Ink LIGHT_SHADE = new Ink(0xdedede);
    private static final Ink DARK_SHADE = new Ink(0xb8b8b8);

    /** The variants that add houses, and that a player cannot be expected to know at sight. */
    private static final Set<Variant> UNFAMILIAR =
            Set.of(Variant.MAIN_DIAGONAL, Variant.RISING_DIAGONAL, Variant.DISJOINT);

    private RuleKey() {}

    public static List<KeyEntry> of(Layout layout, Symbols symbols) {
        if (!layout.hasRules() && Collections.disjoint(layout.shape().variants(), UNFAMILIAR)) {
            return List.of();
        }
        List<KeyEntry> key = new ArrayList<>();
        for (Variant variant : layout.shape().variants()) {
            RuleRegistry.wholeGrid(variant)
                    .map(rule -> new KeyEntry(variant.toString(), rule.explanation(layout), List.of()))
                    .or(() -> ofHouses(variant, layout))
                    .ifPresent(key::add);
        }
        Set<String> explained = new HashSet<>();
        for (Rule rule : layout.rules()) {
            if (explained.add(rule.name())) {
                RuleDefinition definition = RuleRegistry.definition(rule.name());
                key.add(new KeyEntry(rule.name(), definition.explanation(layout), sample(rule, layout, symbols)));
            }
        }
        String values = IntStream.rangeClosed(1, layout.size())
                .filter(digit -> !String.valueOf(symbols.symbol(digit)).equals(String.valueOf(digit)))
                .mapToObj(digit -> symbols.symbol(digit) + "=" + digit)
                .collect(Collectors.joining(", "));
        if (layout.hasRules() && !values.isEmpty()) {
            key.add(new KeyEntry("symbols", "The symbols count as " + values + ".", List.of()));
        }
        return List.copyOf(key);
    }

    private static Optional<KeyEntry> ofHouses(Variant variant, Layout layout) {
        String text = switch (variant) {
            case X -> "Diagonals: no digit repeats on either long diagonal.";
            case MAIN_DIAGONAL -> "Diagonal: no digit repeats on the diagonal from the top-left corner.";
            case RISING_DIAGONAL -> "Diagonal: no digit repeats on the diagonal from the bottom-left corner.";
            case WINDOKU -> "Windows: no digit repeats in a shaded window.";
            case DISJOINT ->
                "Disjoint groups: cells that have the same place in their "
                        + (layout.shape().has(Variant.JIGSAW) ? "regions, in reading order," : "boxes")
                        + " hold different digits.";
            default -> "";
        };
        Ink shade = variant != Variant.WINDOKU && layout.shape().has(Variant.WINDOKU) ? DARK_SHADE : LIGHT_SHADE;
        List<Mark> sample = variant == Variant.DISJOINT
                ? List.of()
                : List.of(new Mark.Polygon(new Bounds(0, 0, 1, 1).corners(), shade, null));
        return text.isEmpty() ? Optional.empty() : Optional.of(new KeyEntry(variant.toString(), text, sample));
    }

    /** A sign or a clue is its own sample. What covers many cells is drawn on a few, in the middle of a bare grid. */
    private static List<Mark> sample(Rule rule, Layout layout, Symbols symbols) {
        RuleDefinition definition = RuleRegistry.definition(rule.name());
        List<Place> cells = IntStream.range(0, definition.sampleLength())
                .mapToObj(i -> new Place(0, 1, 1 + i))
                .toList();
        Layout ground = cells.isEmpty() ? layout : Layout.classic();
        RuleCanvas canvas = new RuleCanvas(ground, symbols);
        definition.decorate(cells.isEmpty() ? rule : new Rule(rule.name(), cells, List.of()), ground, canvas);
        return canvas.finish().stream().map(Decoration::mark).toList();
    }
}
