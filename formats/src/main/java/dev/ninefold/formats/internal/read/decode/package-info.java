/**
 * Turns cells into a puzzle, or into a damaged entry that says what is wrong. Every form of input ends here. Start at
 * {@link RawGrid} and {@link GridDecoder}.
 */
@NullMarked
package dev.ninefold.formats.internal.read.decode;

import org.jspecify.annotations.NullMarked;
