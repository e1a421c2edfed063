/** Writes results in each output format. */
@NullMarked
package dev.ninefold.formats.write;

import org.jspecify.annotations.NullMarked;
