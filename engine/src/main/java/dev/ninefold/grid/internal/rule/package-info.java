/** What a rule is made of: the form of its cells and value, and the constraints that it compiles to. */
@NullMarked
package dev.ninefold.grid.internal.rule;

import org.jspecify.annotations.NullMarked;
