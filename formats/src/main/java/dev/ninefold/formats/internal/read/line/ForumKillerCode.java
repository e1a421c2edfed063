package dev.ninefold.formats.internal.read.line;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.SquareCells;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The killer forums' code, {@code 3x3::k:3072:3072:...}, or {@code 3x3:d:k:...} with both diagonals. Each cell's number
 * is 256 times the sum of its cage, plus a number that names the cage. A cell whose sum is 0 is in no cage.
 */
final class ForumKillerCode implements PuzzleCode {
    private static final Pattern CODE = Pattern.compile("(?<!\\d)([2-5])x\\1:(d?):k:([\\d:]*+)");
    private static final int CAGE_NAMES = 256;

    @Override
    public @Nullable RawGrid read(String text, ShapeHints hints) {
        if (!text.contains(":k:")) {
            return null;
        }
        Matcher code = CODE.matcher(text);
        if (!code.find()) {
            return null;
        }
        int side = Integer.parseInt(code.group(1));
        int size = side * side;
        List<String> numbers = CellText.words(code.group(3));
        if (numbers.size() != size * size || numbers.stream().anyMatch(number -> number.length() > 6)) {
            return RawGrid.damaged(
                    text,
                    "the killer forums' code needs " + size * size + " numbers below a million, and has "
                            + numbers.size());
        }
        Map<Integer, List<Place>> cages = new LinkedHashMap<>();
        for (int cell = 0; cell < numbers.size(); cell++) {
            int number = Integer.parseInt(numbers.get(cell));
            if (number >= CAGE_NAMES) {
                cages.computeIfAbsent(number, _ -> new ArrayList<>()).add(SquareCells.place(cell, size));
            }
        }
        if (cages.keySet().stream()
                        .map(number -> number % CAGE_NAMES)
                        .distinct()
                        .count()
                < cages.size()) {
            return RawGrid.damaged(text, "the killer forums' code gives one cage two sums");
        }
        List<Rule> rules = new ArrayList<>();
        cages.forEach((number, cells) -> rules.add(new Rule("cage", cells, List.of(number / CAGE_NAMES))));
        ShapeHints shape = hints.with("box", side + "x" + side).plus(rules);
        return RawGrid.empty(size, code.group(2).isEmpty() ? shape : shape.plus(Variant.X));
    }
}
