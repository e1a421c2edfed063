/** Reads CSV, TSV and Excel workbooks. Start at {@link TableReader}. */
@NullMarked
package dev.ninefold.formats.internal.read.table;

import org.jspecify.annotations.NullMarked;
