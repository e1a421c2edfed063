/** Reads JSON and JSON Lines. Start at {@link JsonReader}. */
@NullMarked
package dev.ninefold.formats.internal.read.json;

import org.jspecify.annotations.NullMarked;
