/**
 * Draws the rules of each kind of puzzle, so that they are true of a solution and look set by a person. Start with
 * {@code RuleSetter}.
 */
@NullMarked
package dev.ninefold.generate.internal.setter;

import org.jspecify.annotations.NullMarked;
