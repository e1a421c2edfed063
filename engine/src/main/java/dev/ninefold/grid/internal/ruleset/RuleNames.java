package dev.ninefold.grid.internal.ruleset;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Sentence;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import java.util.Arrays;
import java.util.List;

/** Names one rule of a puzzle so that a player finds it. A name gives away no digit. */
public final class RuleNames {
    private RuleNames() {}

    /**
     * "cage at r1c1", "white dot between r1c1 and r1c2", "sandwich of row 3": to follow the word "the".
     *
     * @param inQuestion the cells that are spoken of. If the rule holds cell by cell, the first is the one to name.
     */
    public static Sentence of(Rule rule, List<Integer> inQuestion, Layout layout) {
        RuleDefinition definition = RuleRegistry.definition(rule.name());
        Sentence noun = Sentence.text(definition.words(rule, layout).noun());
        int[] cells = layout.cellsOf(rule);
        Sentence first = layout.cellPhrase(cells[0]);
        return switch (definition.pattern()) {
            case PAIR -> format("{} between {} and {}", noun, first, layout.cellPhrase(cells[1]));
            case LINE, LIST -> format("{} from {} to {}", noun, first, layout.cellPhrase(cells[cells.length - 1]));
            case DIAGONAL ->
                cells.length == 1
                        ? format("{} at {}", noun, first)
                        : format("{} from {} to {}", noun, first, layout.cellPhrase(cells[cells.length - 1]));
            case ROW_OR_COLUMN ->
                format("{} of {} from {}", noun, lineOf(cells, layout).phrase(), first);
            case SET, SQUARE ->
                format(
                        "{} at {}",
                        noun,
                        layout.cellPhrase(
                                definition.holdsCellByCell()
                                        ? inQuestion.getFirst()
                                        : Arrays.stream(cells).min().orElseThrow()));
        };
    }

    private static House lineOf(int[] cells, Layout layout) {
        int[] ascending = Arrays.stream(cells).sorted().toArray();
        return layout.houses().stream()
                .filter(house -> Arrays.equals(house.cells(), ascending))
                .findFirst()
                .orElseThrow();
    }
}
