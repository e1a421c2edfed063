package dev.ninefold.grid.internal.rule.line;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Bounds;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.Pens;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import dev.ninefold.grid.internal.rule.ValueUse;
import java.util.List;

/** Neighbours on the line differ by the value or more: by default, half the number of digits, rounded up. */
public record Whisper() implements RuleDefinition {
    private static final Stroke BAND = Stroke.solid(new Ink(0x82dc82), Pens.BAND);

    @Override
    public CellPattern pattern() {
        return CellPattern.LINE;
    }

    @Override
    public ValueUse valueUse() {
        return ValueUse.OPTIONAL;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        int least = rule.value().orElse(usual(layout));
        out.along(cells, 1, (a, b) -> Math.abs(a - b) >= least);
    }

    @Override
    public Relabelling relabelling(Rule rule) {
        return Relabelling.REVERSAL;
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        out.band(rule, BAND);
        if (isUnusual(rule, layout)) {
            String least = String.valueOf(rule.values().getFirst());
            out.sign(
                    rule.cells().getFirst(),
                    rule.cells().get(1),
                    0.36,
                    centre -> List.of(
                            new Mark.Polygon(Bounds.around(centre, 0.15, 0.15).corners(), BAND.ink(), Pens.RIM),
                            Mark.Label.fitted(least, centre, 0.26, 0.26, Ink.BLACK)));
        }
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                "whisper line", "keeps neighbours at least " + rule.value().orElse(usual(layout)) + " apart");
    }

    @Override
    public String explanation(Layout layout) {
        boolean numbered =
                layout.rules().stream().anyMatch(rule -> rule.name().equals("whisper") && isUnusual(rule, layout));
        return "Whisper line: neighbours on it differ by at least "
                + (numbered ? "the number in its square or, if it has none, " : "") + usual(layout) + ".";
    }

    private static int usual(Layout layout) {
        return (layout.size() + 1) / 2;
    }

    private static boolean isUnusual(Rule rule, Layout layout) {
        return rule.value().orElse(usual(layout)) != usual(layout);
    }
}
