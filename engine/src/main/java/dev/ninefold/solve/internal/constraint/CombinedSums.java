package dev.ninefold.solve.internal.constraint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Adds up sums that all want low digits, or all want high ones. Where they run through the same houses they compete for
 * those digits, so together they have less slack than apart. Little killers are made of this.
 */
final class CombinedSums {
    /** So many of the tightest sums are looked at, for each end. */
    private static final int MOST_PARTS = 16;

    /** A combined sum is kept if its slack is at most this many times the number of digits. */
    private static final int MOST_DIGITS_OF_SLACK = 2;

    private record Part(LinearSum sum, int slack) {}

    private final SumGrouping grouping;
    private final int[] candidates;
    private final int size;
    private final int[] zeros;

    CombinedSums(SumGrouping grouping, int[] candidates, int size) {
        this.grouping = grouping;
        this.candidates = candidates;
        this.size = size;
        zeros = new int[candidates.length];
    }

    List<LinearSum> find(List<LinearSum> own) {
        List<Part> low = new ArrayList<>();
        List<Part> high = new ArrayList<>();
        for (LinearSum sum : own) {
            Part rising = part(sum);
            Part falling = part(sum.negated());
            if (3 * rising.slack < 2 * falling.slack) {
                low.add(rising);
            } else if (3 * falling.slack < 2 * rising.slack) {
                high.add(falling);
            }
        }
        List<LinearSum> found = new ArrayList<>();
        combine(low, found);
        combine(high, found);
        return found;
    }

    /** Lets each sum in turn, the tightest first, take in whichever other saves the most slack, as long as one does. */
    private void combine(List<Part> all, List<LinearSum> found) {
        all.sort(Comparator.comparingInt(Part::slack));
        List<Part> parts = new ArrayList<>(all.subList(0, Math.min(all.size(), MOST_PARTS)));
        while (!parts.isEmpty()) {
            Part whole = parts.removeFirst();
            while (true) {
                Part best = null;
                int taken = -1;
                for (int i = 0; i < parts.size(); i++) {
                    LinearSum sum = whole.sum.plus(parts.get(i).sum, zeros);
                    if (sum.cells().length == 0) {
                        continue;
                    }
                    Part both = part(sum);
                    boolean saves = both.slack < whole.slack + parts.get(i).slack;
                    if (saves && (best == null || both.slack < best.slack)) {
                        best = both;
                        taken = i;
                    }
                }
                if (best == null) {
                    break;
                }
                parts.remove(taken);
                whole = best;
                if (whole.slack <= MOST_DIGITS_OF_SLACK * size) {
                    found.add(whole.sum);
                }
            }
        }
    }

    /** The slack is how far the total is above the least that the cells can give. */
    private Part part(LinearSum sum) {
        SumGrouping.Grouped grouped = grouping.group(sum);
        return new Part(sum, SumFilter.slack(grouped, candidates, size));
    }
}
