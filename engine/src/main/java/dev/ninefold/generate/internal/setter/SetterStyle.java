package dev.ninefold.generate.internal.setter;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Shape;
import dev.ninefold.solve.Cancellation;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * What all the setters of one order go by.
 *
 * @param shape the ordered one, with its rules of the whole grid
 * @param kinds all that share the grid
 * @param level the hardest that is allowed
 * @param dense whether so few givens are allowed that the rules may have to fill the grid
 */
public record SetterStyle(
        Shape shape, Set<PuzzleKind> kinds, Level level, GridImages images, boolean dense, Cancellation cancellation) {

    /** A setter for each kind. Lines come first, since drawing one may change the solution that the others read. */
    public List<RuleSetter> setters() {
        return kinds.stream()
                .map(this::setterOf)
                .sorted(Comparator.comparing(setter -> !(setter instanceof LineSetter)))
                .toList();
    }

    private RuleSetter setterOf(PuzzleKind kind) {
        return switch (kind) {
            case KILLER -> new CageSetter(this);
            case THERMO -> new LineSetter(kind, LineKind.THERMO, this);
            case ARROW -> new LineSetter(kind, LineKind.ARROW, this);
            case WHISPER -> new LineSetter(kind, LineKind.WHISPER, this);
            case RENBAN -> new LineSetter(kind, LineKind.RENBAN, this);
            case KROPKI -> new MarkSetter(kind, MarkKind.DOTS, this);
            case XV -> new MarkSetter(kind, MarkKind.LETTERS, this);
            case GREATER_THAN -> new MarkSetter(kind, MarkKind.SIGNS, this);
            case ODD_EVEN -> new MarkSetter(kind, MarkKind.PARITIES, this);
            case SANDWICH -> new MarkSetter(kind, MarkKind.SANDWICHES, this);
            case LITTLE_KILLER -> new MarkSetter(kind, MarkKind.DIAGONALS, this);
        };
    }

    /** How many rules of one kind to draw, where it would have so many on a 9x9 grid of its own. */
    int share(double alone) {
        double area = Math.pow(shape.box().size() / (double) Box.CLASSIC.size(), 2);
        return Math.max(1, (int) Math.round(alone * Math.max(area, Math.sqrt(area) / 2) * 2 / (1 + kinds.size())));
    }
}
