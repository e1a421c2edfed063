/** Rules between two cells: marks on the side that they share, and variants that hold for all such pairs. */
@NullMarked
package dev.ninefold.grid.internal.rule.pair;

import org.jspecify.annotations.NullMarked;
