package dev.ninefold.formats.internal.read.line;

import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.record.Fields;
import org.jspecify.annotations.Nullable;

/** A puzzle with what was written beside it. */
public record LabelledGrid(RawGrid grid, @Nullable String label, Fields carried) {
    public LabelledGrid(RawGrid grid) {
        this(grid, null, Fields.NONE);
    }
}
