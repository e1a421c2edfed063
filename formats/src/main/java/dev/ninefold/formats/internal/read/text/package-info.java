/**
 * Reads a text, and joins its grids with the titles, settings and solutions around them. Start at {@link TextReader}.
 */
@NullMarked
package dev.ninefold.formats.internal.read.text;

import org.jspecify.annotations.NullMarked;
