package dev.ninefold.formats.internal.write.book;

import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.StepOverlay;
import dev.ninefold.formats.internal.draw.page.Block;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The page that teaches the game, with the first two digits of a puzzle worked out. */
final class HowToPlay {

    static final Grid PUZZLE =
            Grid.parse("794..1..3.8...3.14.6124.9..6...38..12.5...8.61..62...9..6.5437.45.3...9.8..7..465");
    static final Grid SOLUTION =
            Grid.parse("794861253582973614361245987649538721275419836138627549926154378457386192813792465");

    /** The only place for a 2 in the first box, and then a cell that can only be 5. */
    static final int FIRST_CELL = 11;

    static final int SECOND_CELL = 9;

    private HowToPlay() {}

    static List<Block> blocks() {
        Grid first = PUZZLE.with(FIRST_CELL, SOLUTION.digit(FIRST_CELL));
        Grid second = first.with(SECOND_CELL, SOLUTION.digit(SECOND_CELL));
        return List.of(
                new Block.Part("How to play", false),
                Block.Paragraph.of(
                        "",
                        "The classic Sudoku has nine rows, nine columns and nine boxes. Fill in the empty cells "
                                + "so that every row, column and box holds each of the digits 1 to 9 once. There is no "
                                + "need to guess. Other sizes and kinds work the same way, and each chapter "
                                + "begins with its own rules."),
                new Block.Space(0.015),
                step(
                        first,
                        FIRST_CELL,
                        cell -> cell / 9 == 2 || cell % 9 == 0,
                        "Find a place for a digit.",
                        "The top-left box needs a 2. The shaded row has a 2 already, and so has the shaded column. "
                                + "That leaves only the dark cell."),
                step(
                        second,
                        SECOND_CELL,
                        cell -> PUZZLE.layout().sees(cell, SECOND_CELL),
                        "Find a digit for a place.",
                        "Now look along the row, the column and the box of the dark cell. Between them they have "
                                + "every digit but 5, so the 5 goes there."),
                new Block.Illustration(
                        figure(SOLUTION),
                        StepOverlay.none(false),
                        List.of(
                                Block.Paragraph.of(
                                        "Keep going.",
                                        "Each digit that you place makes others easier to find, "
                                                + "until the grid is full."),
                                Block.Paragraph.of(
                                        "",
                                        "In a harder puzzle, pencil the digits that a cell could still take in its "
                                                + "corner, and cross them out as you learn more."))));
    }

    private static Block step(Grid filled, int target, IntPredicate shaded, String lead, String text) {
        Map<Integer, StepOverlay.Tint> tints = new TreeMap<>();
        IntStream.range(0, PUZZLE.layout().cellCount())
                .filter(shaded)
                .forEach(cell -> tints.put(cell, StepOverlay.Tint.PATTERN));
        tints.put(target, StepOverlay.Tint.TARGET);
        return new Block.Illustration(
                figure(filled),
                new StepOverlay(tints, Map.of(), List.of(), false),
                List.of(Block.Paragraph.of(lead, text)));
    }

    private static GridFigure figure(Grid filled) {
        return new GridFigure(PUZZLE, filled, Symbols.STANDARD, false, false);
    }
}
