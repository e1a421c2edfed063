/** The entry point of the {@code ninefold} command. Start at {@link Main}. */
@NullMarked
package dev.ninefold.cli;

import org.jspecify.annotations.NullMarked;
