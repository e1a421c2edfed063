package dev.ninefold.logic;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A position drawn for a test: every candidate is open except where the test says otherwise. */
public final class PositionBuilder {
    private final Layout layout;
    private final int[] marks;

    public PositionBuilder() {
        this(Layout.classic());
    }

    public PositionBuilder(Layout layout) {
        this.layout = layout;
        marks = new int[layout.cellCount()];
        Arrays.fill(marks, layout.allDigits());
    }

    /** Sets candidates: {@code r1c1=12 r1c2=123}. */
    public PositionBuilder cells(String text) {
        for (String entry : text.split(" ")) {
            String[] parts = entry.split("=");
            marks[cell(parts[0])] = mask(parts[1]);
        }
        return this;
    }

    /** Leaves some digits no place in a house but the named cells. */
    public PositionBuilder confine(String digits, String houseName, String cells) {
        House house = layout.houses().stream()
                .filter(each -> each.name().equals(houseName))
                .findFirst()
                .orElseThrow();
        List<String> kept = List.of(cells.split(" "));
        for (int cell : house.cells()) {
            marks[cell] &= kept.contains(layout.cellName(cell)) ? -1 : ~mask(digits);
        }
        return this;
    }

    public Grid grid() {
        return Grid.empty(layout).withMarks(marks);
    }

    /** Each step as {@code 3.0 r1c3-1 r1c4=2}: its rating, eliminations and placements. */
    public List<String> steps(Technique technique) {
        return all(Position.ofProper(grid()), technique).stream()
                .map(step -> show(step, layout))
                .toList();
    }

    /** As {@link #steps}, at the technique's full strength. */
    public List<String> taught(Technique technique) {
        return all(Order.TEACHING, Position.ofProper(grid()), technique).stream()
                .map(step -> show(step, layout))
                .toList();
    }

    public static List<Step> all(Position position, Technique technique) {
        return all(Order.SCALE, position, technique);
    }

    private static List<Step> all(Order order, Position position, Technique technique) {
        List<Step> steps = new ArrayList<>();
        new Reasoner(order, List.of(technique), Budget.of(Long.MAX_VALUE)).all(position, steps::add);
        return steps;
    }

    public static String show(Step step, Layout layout) {
        return Stream.concat(
                        step.eliminations().stream().map(each -> layout.cellName(each.cell()) + "-" + each.digit()),
                        step.placements().stream().map(each -> layout.cellName(each.cell()) + "=" + each.digit()))
                .collect(Collectors.joining(" ", step.rating() + " ", ""));
    }

    private int cell(String name) {
        return IntStream.range(0, marks.length)
                .filter(cell -> layout.cellName(cell).equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static int mask(String digits) {
        return digits.chars().map(digit -> 1 << (digit - '1')).sum();
    }
}
