/** What rules draw on, and how the marks of several are kept apart. Start at {@link RuleCanvas}. */
@NullMarked
package dev.ninefold.grid.internal.canvas;

import org.jspecify.annotations.NullMarked;
