/** Puts steps into words, with the sentences that each technique brings. Start with {@code StepExplainer}. */
@NullMarked
package dev.ninefold.explain.internal.prose;

import org.jspecify.annotations.NullMarked;
