package dev.ninefold.grid.internal.rule.line;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.Depth;
import dev.ninefold.grid.internal.canvas.Pens;
import dev.ninefold.grid.internal.canvas.Polylines;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellOrders;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import dev.ninefold.internal.IntList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Digits fall into three classes, and no class comes twice among three cells in a row on the line. */
public record ThreeClassLine(Classes classes) implements RuleDefinition {
    private static final Stroke BAND = Stroke.solid(new Ink(0x69cdc8), Pens.BAND);
    private static final Stroke HOLES = Stroke.dotted(Ink.WHITE, 0.11, 0.2499);
    private static final Stroke ZIGZAG = Stroke.solid(new Ink(0xf5a55f), 0.08);

    /** How digits are told apart. */
    public enum Classes {
        /** Low, middle and high. The low and the high are equally many, and as near a third as can be. */
        ENTROPIC,
        /** By the remainder of a division by 3. */
        MODULAR
    }

    @Override
    public CellPattern pattern() {
        return CellPattern.LINE;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        int size = layout.size();
        int[] line = cells;
        if (cells.length > 3 && cells[0] == cells[cells.length - 1]) {
            // A closed line also has three cells in a row around the one where it closes.
            line = IntList.appended(cells, cells[1]);
        }
        Constraints.Relation differ = (a, b) -> classOf(a, size) != classOf(b, size);
        out.along(line, 1, differ);
        out.along(line, 2, differ);
        out.along(line, 3, (a, b) -> classOf(a, size) == classOf(b, size));
    }

    private int classOf(int digit, int size) {
        int outer = (size + 1) / 3;
        return classes == Classes.MODULAR ? digit % 3 : digit <= outer ? 0 : digit <= size - outer ? 1 : 2;
    }

    @Override
    public Relabelling relabelling(Rule rule) {
        return Relabelling.REVERSAL;
    }

    @Override
    public Stream<int[]> equivalentOrders(int[] cells) {
        return CellOrders.ofLine(cells);
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        if (classes == Classes.MODULAR) {
            out.band(rule, BAND, HOLES);
        } else {
            out.line(rule, rule.cells(), path -> {
                out.add(Depth.CASING, new Mark.Polyline(path, Pens.CASING));
                out.add(Depth.LINE, new Mark.Polyline(Polylines.zigzag(path, 0.17, 0.08), ZIGZAG));
            });
        }
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                classes == Classes.MODULAR ? "modular line" : "entropic line",
                classes == Classes.MODULAR
                        ? "has three different remainders by 3 in any three cells in a row"
                        : "has a low, a middle and a high digit in any three cells in a row");
    }

    @Override
    public String explanation(Layout layout) {
        Map<Integer, List<String>> members = new LinkedHashMap<>();
        for (int digit = 1; digit <= layout.size(); digit++) {
            members.computeIfAbsent(classOf(digit, layout.size()), _ -> new ArrayList<>())
                    .add(String.valueOf(digit));
        }
        return (classes == Classes.MODULAR ? "Modular" : "Entropic")
                + " line: among any three cells in a row on it, no two digits are from the same group: "
                + members.values().stream()
                        .map(group -> "(" + String.join(",", group) + ")")
                        .collect(Collectors.joining(", "))
                + ".";
    }
}
