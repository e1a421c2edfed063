/**
 * The search for any layout, by conflict-driven clause learning. Start with {@code LearningSearch}; {@code Trail} holds
 * its state, and {@code GeneralSearch} lends instances out.
 */
@NullMarked
package dev.ninefold.solve.internal.cdcl;

import org.jspecify.annotations.NullMarked;
