/** Writes the formats that show the whole record: JSON, CSV and TSV. Start at {@link RecordFields}. */
@NullMarked
package dev.ninefold.formats.internal.write.record;

import org.jspecify.annotations.NullMarked;
