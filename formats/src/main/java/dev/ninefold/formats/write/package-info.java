/** Writes results in each output format. Start at {@link Output}. */
@NullMarked
package dev.ninefold.formats.write;

import org.jspecify.annotations.NullMarked;
