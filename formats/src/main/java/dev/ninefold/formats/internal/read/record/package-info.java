/** Reads a puzzle from the named fields of a table's row or a JSON record. Start at {@link RecordDecoder}. */
@NullMarked
package dev.ninefold.formats.internal.read.record;

import org.jspecify.annotations.NullMarked;
