/** Rules that are drawn as a line through their cells. */
@NullMarked
package dev.ninefold.grid.internal.rule.line;

import org.jspecify.annotations.NullMarked;
