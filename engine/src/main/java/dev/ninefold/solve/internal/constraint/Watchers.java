package dev.ninefold.solve.internal.constraint;

/** The numbers of the propagators that each cell is in. */
public final class Watchers {
    /** Those of a cell are in {@link #propagators} from {@code starts[cell]} up to the start of the next cell. */
    public final int[] starts;

    public final int[] propagators;

    /** For the propagators that the model has now. */
    public Watchers(ConstraintModel model) {
        int cellCount = model.allowed.length;
        starts = new int[cellCount + 1];
        for (Propagator propagator : model.propagators) {
            for (int cell : propagator.cells) {
                starts[cell]++;
            }
        }
        for (int cell = 0; cell < cellCount; cell++) {
            starts[cell + 1] += starts[cell];
        }
        propagators = new int[starts[cellCount]];
        for (int index = model.propagators.size() - 1; index >= 0; index--) {
            for (int cell : model.propagators.get(index).cells) {
                propagators[--starts[cell]] = index;
            }
        }
    }
}
