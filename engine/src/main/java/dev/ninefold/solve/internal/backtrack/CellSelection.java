package dev.ninefold.solve.internal.backtrack;

import dev.ninefold.grid.Box;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import dev.ninefold.solve.internal.constraint.Propagator;
import dev.ninefold.solve.internal.constraint.Watchers;
import java.util.ArrayList;
import java.util.List;

/**
 * Picks what to guess: a cell with few candidates, in constraints that have few other open cells. A constraint prunes
 * most when it is nearly complete, so this finishes one part of the grid before it spreads. A rule may also offer the
 * places of its {@linkplain Propagator#keyDigits key digits}. All arithmetic is the same on every machine.
 */
final class CellSelection {
    static final int SOLVED = -1;

    /** The score of a cell that is in no constraint, as against 1 for the last but one of a constraint. */
    private static final float UNCONSTRAINED = 0.1f;

    /** The score of a key digit's places, where a cell has the sum over its constraints. */
    private static final float KEY_DIGIT = 4f;

    /** A score falls with this power of the number of choices, and with the next of a constraint's other open cells. */
    private static final double POWER_OF_CHOICES = 2.5;

    private static final double POWER_OF_OPEN_CELLS = 0.7;

    private static final float[] BY_CHOICES = new float[Box.MAX_SIZE + 1];
    private static final float[] BY_OPEN_CELLS = new float[Box.MAX_SIZE * Box.MAX_SIZE + 1];

    static {
        for (int count = 2; count < BY_CHOICES.length; count++) {
            BY_CHOICES[count] = (float) StrictMath.pow(count, -POWER_OF_CHOICES);
        }
        for (int count = 2; count < BY_OPEN_CELLS.length; count++) {
            BY_OPEN_CELLS[count] = (float) StrictMath.pow(count - 1, -POWER_OF_OPEN_CELLS);
        }
    }

    private final OpenCells open;
    private final Watchers watchers;
    private final float[] tightness;
    private final List<Propagator> withKeyDigits = new ArrayList<>();

    private int chosenCell;
    private int chosenDigit;
    private float highest;

    CellSelection(ConstraintModel model, OpenCells open) {
        this.open = open;
        watchers = new Watchers(model);
        tightness = new float[model.propagators.size()];
        for (int i = 0; i < tightness.length; i++) {
            Propagator propagator = model.propagators.get(i);
            tightness[i] = propagator.tightness();
            if (propagator.keyDigits() != 0) {
                withKeyDigits.add(propagator);
            }
        }
    }

    /**
     * The cell to guess in, or {@link #SOLVED}.
     *
     * @param position the one whose open cells were last read
     * @param preferences a positive factor for each cell's score
     */
    int choose(int[] position, float[] preferences) {
        chosenCell = SOLVED;
        highest = 0;
        for (int word = 0; word < open.bits.length; word++) {
            for (long rest = open.bits[word]; rest != 0; rest &= rest - 1) {
                int cell = word << 6 | Long.numberOfTrailingZeros(rest);
                float factor = preferences[cell] * BY_CHOICES[Integer.bitCount(position[cell])];
                if (factor * (UNCONSTRAINED + (watchers.starts[cell + 1] - watchers.starts[cell])) > highest) {
                    offer(cell, Integer.lowestOneBit(position[cell]), factor * closeness(cell));
                }
            }
        }
        for (int i = 0; i < withKeyDigits.size(); i++) {
            offerKeyDigits(withKeyDigits.get(i), position, preferences);
        }
        return chosenCell;
    }

    /** The digit to try first in the cell just chosen, as a mask. */
    int digit() {
        return chosenDigit;
    }

    private float closeness(int cell) {
        float sum = UNCONSTRAINED;
        for (int i = watchers.starts[cell]; i < watchers.starts[cell + 1]; i++) {
            int propagator = watchers.propagators[i];
            sum += tightness[propagator] * BY_OPEN_CELLS[open.countIn(propagator)];
        }
        return sum;
    }

    private void offerKeyDigits(Propagator propagator, int[] position, float[] preferences) {
        for (int rest = propagator.keyDigits(); rest != 0; rest &= rest - 1) {
            int digit = rest & -rest;
            int places = 0;
            int place = 0;
            boolean placed = false;
            for (int cell : propagator.cells) {
                if ((position[cell] & digit) != 0) {
                    place = places++ == 0 ? cell : place;
                    placed |= position[cell] == digit;
                }
            }
            if (!placed) {
                offer(place, digit, KEY_DIGIT * preferences[place] * BY_CHOICES[places]);
            }
        }
    }

    private void offer(int cell, int digit, float score) {
        if (score > highest) {
            highest = score;
            chosenCell = cell;
            chosenDigit = digit;
        }
    }
}
