/** Plain backtracking over a puzzle's rules. It learns nothing, and so takes a fraction of the time for each guess. */
@NullMarked
package dev.ninefold.solve.internal.backtrack;

import org.jspecify.annotations.NullMarked;
