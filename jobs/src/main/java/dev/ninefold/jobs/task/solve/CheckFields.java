package dev.ninefold.jobs.task.solve;

import dev.ninefold.check.Diagnosis;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.BrokenRule;
import dev.ninefold.grid.Clash;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import dev.ninefold.symmetry.Symmetry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The record of one diagnosis: its cells for programs, and sentences for the puzzle's author. */
final class CheckFields {
    /** A sentence names so many cells at most where some of them are enough to act on. The fields have them all. */
    private static final int NAMED = 12;

    private static final int CLASHES_NAMED = 4;
    private static final int SWAPS_NAMED = 3;

    private final Grid puzzle;
    private final Symbols symbols;
    private final Symmetry symmetry;
    private final Fields.Builder fields = Fields.builder();

    CheckFields(Grid puzzle, Symbols symbols) {
        this.puzzle = puzzle;
        this.symbols = symbols;
        symmetry = Symmetry.strongest(puzzle);
    }

    Fields of(Diagnosis diagnosis) {
        fields.put("clues", puzzle.clues()).put("symmetry", symmetry.toString());
        String text = switch (diagnosis) {
            case Diagnosis.Proper proper -> proper(proper);
            case Diagnosis.Clashing(List<Clash> clashes, List<BrokenRule> broken) -> clashing(clashes, broken);
            case Diagnosis.Unsolvable unsolvable -> unsolvable(unsolvable);
            case Diagnosis.Ambiguous ambiguous -> ambiguous(ambiguous);
            case Diagnosis.Undecided _ -> "The search gave up before it knew how many solutions there are.";
        };
        return fields.put("text", Character.toUpperCase(text.charAt(0)) + text.substring(1))
                .build();
    }

    private String proper(Diagnosis.Proper proper) {
        String facts = puzzle.clues() + (puzzle.clues() == 1 ? " clue, " : " clues, ")
                + (symmetry == Symmetry.NONE ? "no" : symmetry) + " symmetry";
        if (proper.spare().isEmpty() && !proper.complete()) {
            return facts + ". Raise --max-steps to learn whether it is minimal.";
        }
        fields.put("minimal", proper.isMinimal()).put("spare", cells(proper.spare()));
        if (puzzle.clues() == 0 && puzzle.layout().hasRules()) {
            return "The rules need no givens.";
        } else if (proper.isMinimal()) {
            return facts + ", minimal.";
        }
        return facts + ", not minimal: " + (proper.spare().size() > 1 ? "any one of " : "")
                + list(proper.spare(), this::name, NAMED) + " can go.";
    }

    private String clashing(List<Clash> clashes, List<BrokenRule> broken) {
        // Two cells may share a box as well as a row, and are one mistake.
        Map<List<Integer>, Clash> groups = new LinkedHashMap<>();
        clashes.forEach(clash -> groups.putIfAbsent(clash.cells(), clash));
        fields.put(
                "conflicts",
                cells(Stream.concat(groups.keySet().stream(), broken.stream().map(BrokenRule::cells))
                        .flatMap(List::stream)
                        .distinct()
                        .sorted()
                        .toList()));
        putRules("conflicting_rules", broken.stream().map(BrokenRule::rule).toList());
        int faults = groups.size() + broken.size();
        String named = Stream.concat(
                        groups.values().stream()
                                .map(clash ->
                                        clash.describe(symbols) + ", in " + list(clash.cells(), this::name, NAMED)),
                        broken.stream()
                                .map(rule -> "the rule " + rule.rule() + " is broken in "
                                        + list(rule.cells(), this::name, NAMED)))
                .limit(CLASHES_NAMED)
                .collect(Collectors.joining("; "));
        String remedy;
        if (faults > 1) {
            remedy = broken.isEmpty() ? "a given in each." : "a given or the rule in each.";
        } else if (broken.isEmpty()) {
            remedy = clashes.getFirst().cells().size() > 2 ? "all but one." : "one of them.";
        } else {
            remedy = "a given or the rule.";
        }
        return named + (faults > CLASHES_NAMED ? "; and " + (faults - CLASHES_NAMED) + " more" : "")
                + ". Change or remove " + remedy;
    }

    private String unsolvable(Diagnosis.Unsolvable unsolvable) {
        List<Integer> givens = unsolvable.contradiction();
        List<String> rules = unsolvable.rules();
        fields.put("conflicts", cells(givens)).put("suspects", cells(unsolvable.suspects()));
        putRules("conflicting_rules", rules);
        putRules("suspect_rules", unsolvable.suspectRules());
        if (givens.isEmpty() && rules.isEmpty()) {
            return puzzle.hasMarks()
                    ? "The pencil marks allow no solution, whatever the givens."
                    : "No grid of this shape can be filled, whatever the givens. Change its regions or its rules.";
        }
        List<String> demands = new ArrayList<>();
        if (!givens.isEmpty()) {
            demands.add("has " + list(givens, cell -> given(puzzle, cell), givens.size()));
        }
        if (!rules.isEmpty()) {
            demands.add((rules.size() > 1 ? "keeps the rules " : "keeps the rule ") + list(rules, rule -> rule, NAMED));
        }
        if (puzzle.hasMarks()) {
            demands.add("keeps to the pencil marks");
        }
        String cause = "No solution " + String.join(" and ", demands) + ". Change or remove "
                + (givens.isEmpty() && rules.size() == 1 ? "it" : "one of these");
        String suspects = Stream.concat(
                        unsolvable.suspects().stream().limit(1).map(this::name),
                        unsolvable.suspectRules().stream().limit(1).map(rule -> "the rule " + rule))
                .collect(Collectors.joining(", or without "));
        return cause
                + (suspects.isEmpty() ? ", and check again." : ": without " + suspects + ", the puzzle can be solved.");
    }

    private void putRules(String field, List<String> rules) {
        if (puzzle.layout().hasRules()) {
            fields.put(field, rules.stream().map(Value.Text::new).toList());
        }
    }

    private String ambiguous(Diagnosis.Ambiguous ambiguous) {
        Grid mended = ambiguous.mended();
        List<Integer> added = IntStream.range(0, puzzle.layout().cellCount())
                .filter(cell -> mended.digit(cell) != puzzle.digit(cell))
                .boxed()
                .toList();
        fields.put("ambiguous", cells(ambiguous.cells()));
        fields.put("swaps", ambiguous.swaps().stream().map(this::swap).toList());
        fields.put(
                "additions",
                added.stream()
                        .map(cell -> Fields.builder()
                                .put("cell", name(cell))
                                .put("digit", mended.digit(cell))
                                .build())
                        .toList());
        String swaps = ambiguous.swaps().stream()
                .limit(SWAPS_NAMED)
                .map(this::describe)
                .collect(Collectors.joining("; "));
        return "Solutions differ in " + (ambiguous.complete() ? "" : "at least ")
                + ambiguous.cells().size() + " cells"
                + (ambiguous.swaps().size() > SWAPS_NAMED ? ". For example, " : ": ") + swaps + ". Add "
                + list(added, cell -> given(mended, cell), added.size()) + " to leave one solution.";
    }

    private Fields swap(Diagnosis.Swap swap) {
        int digits = swap.digits().size();
        boolean twoLines = swap.cells().size() == 2 * digits;
        return Fields.builder()
                .put("kind", twoLines && digits == 2 ? "pair" : twoLines && digits == 3 ? "triple" : "cycle")
                .put("cells", cells(swap.cells()))
                .put(
                        "digits",
                        swap.digits().stream()
                                .map(digit -> new Value.Whole(digit))
                                .toList())
                .build();
    }

    private String describe(Diagnosis.Swap swap) {
        return list(
                        swap.digits(),
                        digit -> String.valueOf(symbols.symbol(digit)),
                        swap.digits().size()) + " can change places in " + list(swap.cells(), this::name, NAMED);
    }

    private List<Value.Text> cells(List<Integer> cells) {
        return cells.stream().map(cell -> new Value.Text(name(cell))).toList();
    }

    private String name(int cell) {
        return puzzle.layout().cellName(cell);
    }

    private String given(Grid grid, int cell) {
        return name(cell) + "=" + symbols.symbol(grid.digit(cell));
    }

    /** "a, b and c", or "a, b and 7 more". */
    private static <T> String list(List<T> items, Function<T, String> word, int most) {
        int leading = items.size() > most ? most - 1 : items.size() - 1;
        String last = items.size() > most ? (items.size() - leading) + " more" : word.apply(items.getLast());
        return leading == 0
                ? last
                : items.stream().limit(leading).map(word).collect(Collectors.joining(", ")) + " and " + last;
    }
}
