package dev.ninefold.grid.internal.rule.outside;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Bounds;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.internal.canvas.Pens;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.Automaton;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleWords;
import java.util.List;

/** The value counts the digits that are higher than all before them. */
public record Skyscraper() implements OutsideClue {
    /** A state is {@code seen << 5 | highest}. */
    private record Skyline(int size, int visible) implements Automaton {
        @Override
        public int next(int state, int digit) {
            int highest = state & 31;
            int seen = state >> 5;
            if (digit < highest) {
                return state;
            }
            return digit == highest || seen == visible ? REJECT : (seen + 1) << 5 | digit;
        }

        @Override
        public boolean accepts(int state) {
            return state == (visible << 5 | size);
        }

        @Override
        public int keyDigits() {
            return 1 << (size - 1);
        }
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.automaton(cells, new Skyline(layout.size(), OutsideClue.clue(rule, layout)));
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        OutsideClue.draw(
                rule,
                out,
                centre -> List.of(
                        new Mark.Polygon(Bounds.around(centre, 0.32, 0.32).corners(), null, Pens.RIM)));
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                "skyscraper clue",
                "sees " + rule.values().getFirst() + " of the digits, since a digit hides all lower ones behind it");
    }

    @Override
    public String explanation(Layout layout) {
        return "Skyscrapers: a number outside the grid counts the digits, from that side, that are higher than all before them.";
    }
}
