package dev.ninefold.formats.internal.read.update;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.fields.GridField;
import dev.ninefold.formats.internal.fields.JsonText;
import dev.ninefold.formats.internal.fields.PackedRules;
import dev.ninefold.formats.internal.fields.PrefixedNames;
import dev.ninefold.formats.internal.fields.QuotedGrid;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.internal.fields.UnreadParts;
import dev.ninefold.formats.internal.read.decode.RuleFields;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Symbols;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Works out what each field about a puzzle becomes once {@code transform} has rewritten the puzzle. Grids are
 * recognised by their content, whatever their names, and other fields by the words of their names.
 */
final class FieldRewriter {
    /** Names of fields that identify a record. They go stale only where they hold its puzzle or a solution. */
    private static final Set<String> IDENTIFIERS = Set.of("id", "index", "label", "name", "title", "source", "symbols");

    /** No transform keeps a field whose name ends in one of these. */
    private static final Set<String> SYMMETRY = Set.of("symmetry", "symmetric");

    /** Words about playing. A list under such a name refers to certain cells, and a number measures difficulty. */
    private static final Set<String> GAME_WORDS =
            Set.of("entries", "candidates", "pencilmarks", "steps", "moves", "hints");

    /** A number with one of these in its name is a setting, and measures nothing. */
    private static final Set<String> BOUNDS = Set.of("max", "limit");

    /** Words about difficulty, which a shuffle leaves as it is and removing givens does not. */
    private static final Set<String> DIFFICULTY = Set.of(
            "rating",
            "level",
            "difficulty",
            "grade",
            "pearl",
            "diamond",
            "hardest",
            "technique",
            "techniques",
            "effort",
            "minimal",
            "guesses",
            "backtracks");

    private static final Set<String> GIVENS = Set.of("clue", "clues", "givens", "hints", "filled");
    private static final Set<String> BLANKS = Set.of("blanks", "empty", "missing", "holes");
    private static final Set<String> SOLUTIONS = Set.of("solution", "solutions", "answer", "answers");

    private static final Pattern NUMBER = Pattern.compile("-?[\\d.]{1,12}%?");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    private final Value originalValue;
    private final String original;
    private final String result;
    private final String solution;
    private final Symbols symbols;
    private final boolean moreThanGivens;
    private final boolean newRules;
    private boolean placedSolution;

    /**
     * The result and its solution are lines of cells.
     *
     * @param solution the result's, or empty
     * @param named the symbols, or empty if the record names none
     * @param moreThanGivens whether the result has its own regions, rules or marks, which a solution must keep to as
     *     well
     * @param newRules whether the rules of the result differ from those of the original
     */
    FieldRewriter(
            Value original, String result, String solution, String named, boolean moreThanGivens, boolean newRules) {
        this.newRules = newRules;
        this.result = result;
        this.solution = solution.length() == result.length() ? solution : "";
        this.moreThanGivens = moreThanGivens;
        symbols = symbols(result + solution + named.replace("-", ""), result.length());
        originalValue = original;
        this.original = GridField.cells(original, result.length(), symbols).orElse("");
    }

    /** The characters in use, and those of the usual alphabets that a sparse puzzle may not show. */
    private static Symbols symbols(String used, int cellCount) {
        int side = CellText.side(cellCount);
        int size = side > 0 && side <= Symbols.STANDARD.characters().length() ? side : 9;
        boolean letters = used.chars().noneMatch(Character::isDigit);
        StringBuilder symbols = new StringBuilder();
        for (int i = 0; i < used.length(); i++) {
            char symbol = used.charAt(i);
            if (symbol != GridField.BLANK && symbols.indexOf(String.valueOf(symbol)) < 0) {
                symbols.append(symbol);
            }
        }
        symbols.append(Symbols.STANDARD.characters(), 0, size);
        for (int digit = 0; letters && digit < size; digit++) {
            symbols.append((char) ('A' + digit));
        }
        return new Symbols(symbols.toString());
    }

    static boolean namesSolution(String name) {
        return endsIn(words(name), SOLUTIONS);
    }

    /** The result, in the original's notation unless a 0 could then be taken for a symbol. */
    Value puzzle() {
        return original.length() <= 81 ? GridField.withCells(originalValue, result, symbols) : new Value.Text(result);
    }

    /** Whether the result is the same puzzle in another form, which it is unless it has lost givens. */
    boolean keepsAllGivens() {
        return !original.isEmpty() && GridField.blanks(original) == GridField.blanks(result);
    }

    /** Whether a field that {@link #rewrite} has seen now holds the result's solution. */
    boolean placedSolution() {
        return placedSolution;
    }

    /** The value that is true of the result, or null if none is known. */
    @Nullable
    Value rewrite(String name, Value value) {
        List<String> words = words(name);
        Optional<String> cells = GridField.cells(value, result.length(), symbols);
        if (RuleFields.listsRules(name.replaceFirst("^result_", "")) && RuleValues.areIn(value)) {
            return newRules ? null : value;
        } else if (PackedRules.areIn(value) || name.equals(UnreadParts.PROSE)) {
            return null;
        } else if (cells.filter(original::equals).isPresent() && !words.contains("entries")) {
            return GridField.withCells(value, result, symbols);
        } else if (cells.filter(GridField::looksSolved).isPresent() && !endsIn(words, GAME_WORDS)) {
            // A solution under the prefix "input_" was a wrong or a second one, and is dropped.
            return name.startsWith(PrefixedNames.INPUT) ? null : grid(value, cells.get());
        } else if (endsIn(words, IDENTIFIERS) && !(value instanceof Fields)) {
            return withQuotedGridsReplaced(value);
        }
        Optional<CellFlags> mask = CellFlags.of(value, result.length());
        if (mask.isPresent()) {
            return mask.get().rewrittenFor(result, original);
        }
        Optional<Value> count = count(words, value);
        if (count.isPresent()) {
            return count.get();
        } else if (isPositional(name, words, value) || (!keepsAllGivens() && dependsOnGivens(words, value))) {
            return null;
        } else if (JsonText.fromCellText(value) instanceof Fields fields) {
            Fields current = rewrite(fields);
            return current.equals(fields) ? value : value instanceof Fields ? current : JsonText.asCellText(current);
        }
        Value current = holdsGrid(value) ? null : withQuotedGridsReplaced(value);
        boolean unreadSolution =
                value.equals(current) && namesSolution(name) && isLongEnoughForGrid(value) && !quotesGrid(value);
        return unreadSolution ? null : current;
    }

    /**
     * Whether a field depends on where the cells were before. So does a {@code seed}, which generates the old puzzle.
     */
    private static boolean isPositional(String name, List<String> words, Value value) {
        Value whole = JsonText.fromCellText(value);
        boolean many = whole instanceof Value.Items || whole instanceof Fields;
        return PrefixedNames.unprefixed(name).equals("seed")
                || name.equalsIgnoreCase(PrefixedNames.INPUT + "seed")
                || endsIn(words, SYMMETRY)
                || (many && !Collections.disjoint(words, GAME_WORDS))
                || (value instanceof Value.Text && endsIn(words, GAME_WORDS) && !isNumber(value));
    }

    private static boolean dependsOnGivens(List<String> words, Value value) {
        return !Collections.disjoint(words, DIFFICULTY)
                || (isNumber(value)
                        && Collections.disjoint(words, BOUNDS)
                        && words.stream()
                                .anyMatch(word ->
                                        GIVENS.contains(word) || BLANKS.contains(word) || GAME_WORDS.contains(word)));
    }

    private static boolean isNumber(Value value) {
        return value instanceof Value.Whole
                || value instanceof Value.Decimal
                || (value instanceof Value.Text(String text)
                        && NUMBER.matcher(text).matches());
    }

    private static boolean endsIn(List<String> words, Set<String> last) {
        return !words.isEmpty() && last.contains(words.getLast());
    }

    /** A value whose texts quote the result and its solution in place of the old ones; null if that is not known. */
    private @Nullable Value withQuotedGridsReplaced(Value value) {
        return switch (value) {
            case Value.Text(String text)
            when JsonText.fromCellText(value) instanceof Value.Items items -> {
                Value current = withQuotedGridsReplaced(items);
                yield current == null
                        ? null
                        : current.equals(items) ? new Value.Text(text) : JsonText.asCellText(current);
            }
            case Value.Text(String text) -> {
                char[] current = text.toCharArray();
                for (QuotedGrid quoted : QuotedGrid.in(text, original, symbols)) {
                    String cells = quoted.cells().equals(original) ? result : solutionFor(quoted.cells());
                    if (cells == null) {
                        yield null;
                    }
                    quoted.overwrite(current, cells);
                }
                yield new Value.Text(new String(current));
            }
            case Value.Items(List<Value> items) -> {
                List<Value> current = items.stream()
                        .map(this::withQuotedGridsReplaced)
                        .filter(Objects::nonNull)
                        .toList();
                yield current.size() == items.size() ? new Value.Items(current) : null;
            }
            case Fields fields -> rewrite(fields);
            default -> value;
        };
    }

    private boolean quotesGrid(Value value) {
        return value instanceof Value.Text(String text)
                && !QuotedGrid.in(text, original, symbols).isEmpty();
    }

    private Fields rewrite(Fields fields) {
        Fields.Builder current = Fields.builder();
        fields.values().forEach((name, value) -> {
            Value kept = rewrite(name, value);
            if (kept != null) {
                current.put(name, kept);
            }
        });
        return current.build();
    }

    /** A solution becomes the result's, a copy of the puzzle becomes the result, and any other grid is stale. */
    private @Nullable Value grid(Value value, String cells) {
        if (cells.equals(original)) {
            return GridField.withCells(value, result, symbols);
        } else if (!GridField.looksSolved(cells)) {
            return null;
        }
        placedSolution |= !solution.isEmpty();
        String current = solutionFor(cells);
        return current == null ? null : GridField.withCells(value, current, symbols);
    }

    /** What takes the place of a full grid: the result's solution, or else the grid itself if it fits the result. */
    private @Nullable String solutionFor(String cells) {
        if (!solution.isEmpty()) {
            return solution;
        }
        boolean fits = !moreThanGivens
                && IntStream.range(0, cells.length())
                        .allMatch(cell ->
                                result.charAt(cell) == GridField.BLANK || result.charAt(cell) == cells.charAt(cell));
        return fits ? cells : null;
    }

    /** Rewrites a grid that has a field for each cell. Returns a value for each, or none if the grid is stale. */
    List<Value> rewritePerCell(Value.Items value) {
        Optional<String> cells = GridField.cells(value, result.length(), symbols);
        Value current = cells.isEmpty() ? value : grid(value, cells.get());
        return current instanceof Value.Items(List<Value> items) ? items : List.of();
    }

    /** The result's number of givens or blanks, for a field that had the original's. */
    private Optional<Value> count(List<String> words, Value value) {
        boolean givens = !Collections.disjoint(words, GIVENS);
        if (givens || !Collections.disjoint(words, BLANKS)) {
            long before = givens ? original.length() - GridField.blanks(original) : GridField.blanks(original);
            long after = givens ? result.length() - GridField.blanks(result) : GridField.blanks(result);
            for (long known : original.isEmpty() ? List.of(after) : List.of(before, after)) {
                if (value.equals(new Value.Whole(known))) {
                    return Optional.of(new Value.Whole(after));
                } else if (value.equals(new Value.Text(Long.toString(known)))) {
                    return Optional.of(new Value.Text(Long.toString(after)));
                }
            }
        }
        return Optional.empty();
    }

    /** A list of grids, or of records with one. */
    private boolean holdsGrid(Value value) {
        return switch (JsonText.fromCellText(value)) {
            case Fields fields -> fields.values().values().stream().anyMatch(this::holdsGrid);
            case Value.Items items ->
                GridField.cells(items, result.length(), symbols).isPresent()
                        || items.values().stream().anyMatch(this::holdsGrid);
            case Value other -> GridField.cells(other, result.length(), symbols).isPresent();
        };
    }

    /** Catches a solution that is damaged or in an unknown notation, which is stale all the same. */
    private boolean isLongEnoughForGrid(Value value) {
        return value instanceof Value.Items
                || (value instanceof Value.Text(String text) && text.length() > result.length() / 2);
    }

    private static List<String> words(String name) {
        List<String> words = new ArrayList<>();
        for (String word : BETWEEN_WORDS.splitAsStream(name).toList()) {
            if (!word.isEmpty()) {
                words.add(word.toLowerCase(Locale.ROOT));
            }
        }
        return words;
    }
}
