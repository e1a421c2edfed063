/**
 * The search strategies of the textbooks, which count their guesses. Start with
 * {@link dev.ninefold.textbook.TextbookSolver}.
 */
@NullMarked
package dev.ninefold.textbook;

import org.jspecify.annotations.NullMarked;
