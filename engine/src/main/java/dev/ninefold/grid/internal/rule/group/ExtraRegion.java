package dev.ninefold.grid.internal.rule.group;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.CellGroups;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import java.util.List;

/** Digits differ. */
public record ExtraRegion() implements RuleDefinition {
    private static final Ink TINT = new Ink(0xe2ecf7);
    private static final Stroke EDGE = Stroke.solid(new Ink(0x5f82aa), 0.03);

    @Override
    public CellPattern pattern() {
        return CellPattern.SET;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.allDifferent(cells);
    }

    @Override
    public Relabelling relabelling(Rule rule) {
        return Relabelling.ANY;
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        out.tint(rule.cells(), TINT);
        out.outline(rule.cells(), EDGE);
        List<List<Place>> pieces = CellGroups.pieces(rule.cells());
        if (pieces.size() > 1) {
            String letter = out.nextLetter();
            pieces.forEach(piece -> out.label(rule, piece, letter));
        }
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords("extra region", "repeats no digit");
    }

    @Override
    public String explanation(Layout layout) {
        boolean inPieces = layout.rules().stream()
                .anyMatch(rule -> rule.name().equals("region")
                        && CellGroups.pieces(rule.cells()).size() > 1);
        return "Extra region: its digits differ." + (inPieces ? " Parts with the same letter are one region." : "");
    }

    @Override
    public int sampleLength() {
        return 2;
    }
}
