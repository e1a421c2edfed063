/** Patterns in the places of one digit. Start with {@code Fish}. */
@NullMarked
package dev.ninefold.logic.internal.fish;

import org.jspecify.annotations.NullMarked;
