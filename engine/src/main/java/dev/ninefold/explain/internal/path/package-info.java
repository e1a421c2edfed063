/** Which mistakes and steps a lesson has. Start with {@code MistakeFinder}, then {@code SolvePath}. */
@NullMarked
package dev.ninefold.explain.internal.path;

import org.jspecify.annotations.NullMarked;
