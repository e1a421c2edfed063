/** Techniques that count digits against cells: almost locked sets and their relatives. Start with {@code AlsXz}. */
@NullMarked
package dev.ninefold.logic.internal.als;

import org.jspecify.annotations.NullMarked;
