/**
 * Writes the plain text formats: a line for each result, or grids of characters. Start at {@link LineWriter} and
 * {@link TextGridWriter}.
 */
@NullMarked
package dev.ninefold.formats.internal.write.text;

import org.jspecify.annotations.NullMarked;
