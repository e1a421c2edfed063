package dev.ninefold.solve.internal.backtrack;

import dev.ninefold.grid.Box;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import dev.ninefold.solve.internal.constraint.Propagator;
import dev.ninefold.solve.internal.constraint.Watchers;
import java.util.ArrayList;
import java.util.List;

/**
 * Picks what to guess: a cell with few candidates, in constraints that have few other open cells. A constraint prunes
 * most when it is nearly complete, so this finishes one part of the grid before it spreads. The places of a rule's
 * {@linkplain Propagator#keyDigits key digits} compete with the cells, and so do the last few combinations of a cage.
 * All arithmetic is the same on every machine.
 */
final class CellSelection {
    /** The score of a cell that is in no constraint, as against 1 for the last but one of a constraint. */
    private static final float UNCONSTRAINED = 0.05f;

    /** The score of a key digit's places, where a cell has the sum over its constraints. */
    private static final float KEY_DIGIT = 4f;

    /** A score falls with this power of the number of choices, and with the next of a constraint's other open cells. */
    private static final double POWER_OF_CHOICES = 2.5;

    private static final double POWER_OF_OPEN_CELLS = 0.7;

    /** The score of a cage's combinations is its open cells' scores times this, over a power of their number. */
    private static final double SET_WEIGHT = 20;

    private static final double POWER_OF_SETS = 4;

    private static final float[] BY_SETS = new float[Guess.MOST_CASES + 1];
    private static final float[] BY_CHOICES = new float[Box.MAX_SIZE + 1];
    private static final float[] BY_OPEN_CELLS = new float[Box.MAX_SIZE * Box.MAX_SIZE + 1];

    static {
        for (int count = 2; count < BY_CHOICES.length; count++) {
            BY_CHOICES[count] = (float) StrictMath.pow(count, -POWER_OF_CHOICES);
        }
        for (int count = 2; count < BY_SETS.length; count++) {
            BY_SETS[count] = (float) (SET_WEIGHT * StrictMath.pow(count, -POWER_OF_SETS));
        }
        for (int count = 2; count < BY_OPEN_CELLS.length; count++) {
            BY_OPEN_CELLS[count] = (float) StrictMath.pow(count - 1, -POWER_OF_OPEN_CELLS);
        }
    }

    private final int size;
    private final int[] houseCells;
    private final OpenCells open;
    private final Watchers watchers;
    private final float[] tightness;
    private final Propagator[] propagators;
    private final int[] masks = new int[Box.MAX_SIZE];
    private final List<Propagator> withKeyDigits = new ArrayList<>();

    private int chosenCell;
    private int chosenDigit;
    private float highest;

    CellSelection(ConstraintModel model, int[] houseCells, OpenCells open) {
        size = model.layout.size();
        this.houseCells = houseCells;
        this.open = open;
        watchers = new Watchers(model);
        propagators = model.propagators.toArray(new Propagator[0]);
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
     * Fills in the best guess. Returns false if there is none, since the position is a solution.
     *
     * @param position the one whose open cells were last read
     */
    boolean choose(int[] position, GuessOrder order, Guess guess) {
        return order instanceof GuessOrder.ByCell(float[] preferences)
                ? chooseByScore(position, preferences, guess)
                : chooseByDigit(position, order == GuessOrder.ByDigit.RISING, guess);
    }

    /** The first digit that is still to be placed, in the house where it has the fewest places. */
    private boolean chooseByDigit(int[] position, boolean rising, Guess guess) {
        int unplaced = 0;
        for (int cell = 0; cell < size * size; cell++) {
            unplaced |= ifOpen(position[cell]);
        }
        int digit = rising ? Integer.lowestOneBit(unplaced) : Integer.highestOneBit(unplaced);
        int house = 0;
        int fewest = Integer.MAX_VALUE;
        for (int first = 0; first < houseCells.length && fewest > 2; first += size) {
            int places = 0;
            for (int i = first; i < first + size; i++) {
                places += Integer.bitCount(ifOpen(position[houseCells[i]]) & digit);
            }
            if (places > 1 && places < fewest) {
                fewest = places;
                house = first;
            }
        }
        highest = 0;
        for (int i = house; i < house + size; i++) {
            offer(houseCells[i], digit, (ifOpen(position[houseCells[i]]) & digit) == 0 ? 0 : closeness(houseCells[i]));
        }
        guess.ofDigit(chosenCell, digit);
        return digit != 0;
    }

    /** The mask of an open cell, or else 0. In a house that is only implied, a placed digit can have other places. */
    private static int ifOpen(int mask) {
        return Integer.bitCount(mask) > 1 ? mask : 0;
    }

    private boolean chooseByScore(int[] position, float[] preferences, Guess guess) {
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
        if (highest == 0) {
            return false;
        }
        guess.ofDigit(chosenCell, chosenDigit);
        offerSets(position, preferences, guess);
        return true;
    }

    private void offerSets(int[] position, float[] preferences, Guess guess) {
        Propagator chosen = null;
        for (int i = 0; preferences.length + i < position.length; i++) {
            int sets = FixpointPropagation.casesLeft(position[preferences.length + i]);
            if (sets > 1 && sets <= Guess.MOST_CASES) {
                float score = 0;
                for (int cell : propagators[i].cells) {
                    score += Integer.bitCount(position[cell]) > 1 ? preferences[cell] * closeness(cell) : 0;
                }
                if (score * BY_SETS[sets] > highest) {
                    highest = score * BY_SETS[sets];
                    chosen = propagators[i];
                }
            }
        }
        if (chosen != null) {
            for (int i = 0; i < chosen.cells.length; i++) {
                masks[i] = position[chosen.cells[i]];
            }
            chosen.narrow(masks);
            guess.cells = chosen.cells;
            guess.cases = chosen.listCases(guess.masks);
        }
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
