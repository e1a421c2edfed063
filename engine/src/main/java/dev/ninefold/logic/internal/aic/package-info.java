/** Chains whose links may be groups of candidates and almost locked sets, and the techniques that they make. */
@NullMarked
package dev.ninefold.logic.internal.aic;

import org.jspecify.annotations.NullMarked;
