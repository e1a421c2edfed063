/** The words in which a hint says why a rule narrows its cells. Start with {@code Narrowing}. */
@NullMarked
package dev.ninefold.grid.internal.rule.argument;

import org.jspecify.annotations.NullMarked;
