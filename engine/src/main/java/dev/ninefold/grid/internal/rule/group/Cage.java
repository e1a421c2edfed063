package dev.ninefold.grid.internal.rule.group;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Sentence;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.CellGroups;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import dev.ninefold.grid.internal.rule.ValueUse;
import dev.ninefold.grid.internal.rule.argument.CombinationArgument;
import dev.ninefold.grid.internal.rule.argument.Narrowing;
import java.util.List;

/** Digits differ and, if it has a value, add up to it. */
public record Cage() implements RuleDefinition {
    private static final Stroke DASHES = Stroke.dashed(Ink.BLACK, 0.022, 0.09, 0.06);

    @Override
    public CellPattern pattern() {
        return CellPattern.SET;
    }

    @Override
    public ValueUse valueUse() {
        return ValueUse.OPTIONAL;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.allDifferent(cells);
        if (rule.value().isPresent()) {
            out.sum(cells, rule.value().getAsInt());
        }
    }

    @Override
    public Relabelling relabelling(Rule rule) {
        return rule.value().isPresent() ? Relabelling.NONE : Relabelling.ANY;
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        out.outline(rule.cells(), DASHES);
        List<List<Place>> pieces = CellGroups.pieces(rule.cells());
        String letter = pieces.size() > 1 ? out.nextLetter() : "";
        String sum = rule.value().isPresent() ? String.valueOf(rule.value().getAsInt()) : "";
        for (int i = 0; i < pieces.size(); i++) {
            out.label(rule, pieces.get(i), (i == 0 ? sum : "") + letter);
        }
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                "cage",
                rule.values().isEmpty()
                        ? "repeats no digit"
                        : "adds up to " + rule.values().getFirst());
    }

    @Override
    public Sentence argue(Rule rule, Narrowing narrowing) {
        return rule.values().isEmpty()
                ? narrowing.plainly()
                : new CombinationArgument(narrowing, rule.values().getFirst()).text();
    }

    @Override
    public String explanation(Layout layout) {
        boolean inPieces = layout.rules().stream()
                .anyMatch(rule -> rule.name().equals("cage")
                        && CellGroups.pieces(rule.cells()).size() > 1);
        boolean allSummed = layout.rules().stream()
                .noneMatch(rule -> rule.name().equals("cage") && rule.values().isEmpty());
        return "Cage: its digits differ, and add up to the number in its corner" + (allSummed ? "." : " if it has one.")
                + (inPieces ? " Parts with the same letter are one cage." : "");
    }

    @Override
    public int sampleLength() {
        return 2;
    }
}
