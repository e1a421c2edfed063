/** Reads the steps of an explanation or a hint from its record, for the formats that show them. */
@NullMarked
package dev.ninefold.formats.internal.write.steps;

import org.jspecify.annotations.NullMarked;
