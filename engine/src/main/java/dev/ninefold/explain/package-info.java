/**
 * Teaching: explanations, walkthroughs and hints, in sentences that a player can check on the grid. Start with
 * {@link dev.ninefold.explain.Teacher}.
 */
@NullMarked
package dev.ninefold.explain;

import org.jspecify.annotations.NullMarked;
