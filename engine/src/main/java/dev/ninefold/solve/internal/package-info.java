/** The searches behind {@link dev.ninefold.solve.Solver}. Not public API. */
@NullMarked
package dev.ninefold.solve.internal;

import org.jspecify.annotations.NullMarked;
