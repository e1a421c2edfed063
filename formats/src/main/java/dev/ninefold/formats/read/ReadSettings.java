package dev.ninefold.formats.read;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the caller knows about an input beforehand. The reader infers whatever is left out, and what a file says of one
 * puzzle, such as {@code variant=x}, comes first.
 *
 * @param variants none for classic rules
 * @param box fixes the size too
 * @param symbols the characters that stand for 1, 2, 3 and so on
 */
public record ReadSettings(
        Set<Variant> variants, @Nullable Box box, @Nullable Symbols symbols) {
    /** Everything is inferred. */
    public static final ReadSettings NONE = new ReadSettings(Set.of(), null, null);

    public ReadSettings {
        variants = Set.copyOf(variants);
    }
}
