/** The registry of rules, and the rules of one puzzle taken together: reading, checking and applying them. */
@NullMarked
package dev.ninefold.grid.internal.ruleset;

import org.jspecify.annotations.NullMarked;
