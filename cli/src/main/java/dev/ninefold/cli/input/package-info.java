/** Reads a command's files, standard input and typed puzzles. Start at {@link CommandInputs}. */
@NullMarked
package dev.ninefold.cli.input;

import org.jspecify.annotations.NullMarked;
