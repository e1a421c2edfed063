package dev.ninefold.grid.decoration;

import java.util.List;
import java.util.Optional;

/**
 * What a player is told about one kind of rule.
 *
 * @param name of the rule or the variant; or {@code symbols}, for what they count as
 * @param text whole sentences
 * @param sample what it looks like, in the order of painting; empty if nothing is drawn for it
 */
public record KeyEntry(String name, String text, List<Mark> sample) {
    public KeyEntry {
        sample = List.copyOf(sample);
    }

    /** Where the sample lies, if there is one. */
    public Optional<Bounds> sampleBounds() {
        return sample.stream().map(Mark::bounds).reduce(Bounds::union);
    }
}
