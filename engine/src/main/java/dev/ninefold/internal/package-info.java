/** Small data structures and helpers that several of the engine's packages share. Each stands alone. */
@NullMarked
package dev.ninefold.internal;

import org.jspecify.annotations.NullMarked;
