package dev.ninefold.logic.internal.definition;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Sentence;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import dev.ninefold.grid.internal.ruleset.RuleNames;
import dev.ninefold.logic.RuleUse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The cells, digits, houses and rules of one game as parts of sentences. A cell or a digit is made once, however often
 * it is named.
 */
public final class GridNames {
    private final Layout layout;
    private final Symbols symbols;
    private final Map<Integer, Sentence> cells = new HashMap<>();
    private final Map<Integer, Sentence> digits = new HashMap<>();

    public GridNames(Layout layout, Symbols symbols) {
        this.layout = layout;
        this.symbols = symbols;
    }

    public Symbols symbols() {
        return symbols;
    }

    public Sentence cell(int cell) {
        return cells.computeIfAbsent(cell, layout::cellPhrase);
    }

    public Sentence digit(int digit) {
        return digits.computeIfAbsent(digit, _ -> Sentence.of(new Sentence.Digit(digit, symbols.symbol(digit))));
    }

    /** "rows 2 and 5", "row 2 and the middle box". */
    public Sentence houses(List<House> houses) {
        List<House> distinct = houses.stream().distinct().toList();
        House.Kind kind = houses.getFirst().kind();
        boolean oneGrid = layout.cellCount() == layout.size() * layout.size();
        boolean parallelLines = (kind == House.Kind.ROW || kind == House.Kind.COLUMN)
                && houses.stream().allMatch(house -> house.kind() == kind);
        if (distinct.size() == 1 || !oneGrid || !parallelLines) {
            return list(distinct.stream().map(House::phrase).toList(), "and");
        }
        List<Sentence> numbers = distinct.stream()
                .map(house -> house.cells()[0])
                .sorted()
                .map(layout::place)
                .map(place -> kind == House.Kind.ROW
                        ? Sentence.text(String.valueOf(place.row() + 1))
                        : Sentence.of(new Sentence.Column(place.column())))
                .toList();
        return format(kind == House.Kind.ROW ? "rows {}" : "columns {}", list(numbers, "and"));
    }

    /** "cage at r1c1", "anti-knight rule", "sum of rows 1 and 2": to follow the word "the". */
    public Sentence rule(RuleUse use) {
        return switch (use) {
            case RuleUse.OfRule(Rule rule, List<Integer> inQuestion) -> RuleNames.of(rule, inQuestion, layout);
            case RuleUse.OfVariant(Variant variant, List<Integer> _) -> Sentence.text(variant + " rule");
            case RuleUse.OfHouses sum -> format("sum of {}", houses(sum.houses()));
        };
    }
}
