package dev.ninefold.grid.internal;

import dev.ninefold.grid.Board;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Sentence;
import java.util.List;
import java.util.Optional;

/** Several 9x9 grids on one board, which share the cells where they overlap. */
public final class OverlappingGrids implements VariantDefinition {
    private static final int SIZE = 9;

    private final List<Member> members;
    private final Board board;

    /** One of the grids, by its top-left cell. Its houses are called "row 3 of the {@code name} grid". */
    public record Member(String name, int top, int left) {
        private boolean holds(Place place) {
            return Math.floorDiv(place.row() - top, SIZE) == 0 && Math.floorDiv(place.column() - left, SIZE) == 0;
        }
    }

    public OverlappingGrids(List<Member> members) {
        this.members = List.copyOf(members);
        int lowest = 0;
        int rightmost = 0;
        for (Member member : members) {
            lowest = Math.max(lowest, member.top());
            rightmost = Math.max(rightmost, member.left());
        }
        if (lowest != rightmost) {
            throw new IllegalArgumentException("the grids must reach as far down as across, since boards are square");
        }
        board = new Board(1, lowest + SIZE, place -> isOnAny(members, place));
    }

    private static boolean isOnAny(List<Member> members, Place place) {
        for (Member member : members) {
            if (member.holds(place)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Optional<Board> board() {
        return Optional.of(board);
    }

    @Override
    public Optional<String> conflictWith(VariantDefinition other, String name, String otherName) {
        return other.replacesBoxes() || other instanceof OverlappingGrids
                ? Optional.of(name + " does not combine with " + otherName)
                : Optional.empty();
    }

    @Override
    public void addGrids(LayoutBuilder out) {
        for (Member member : members) {
            Plane plane = new Plane(
                    (row, column) -> board.cellAt(0, member.top() + row, member.left() + column),
                    Sentence.text(" of the " + member.name() + " grid"));
            out.addGrid(plane, new Place(0, member.top(), member.left()));
        }
    }
}
