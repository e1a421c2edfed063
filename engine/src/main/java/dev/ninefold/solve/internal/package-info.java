/**
 * What the searches share: their contract, {@link dev.ninefold.solve.internal.Search}, which is where to start, and the
 * bit layout of a classic grid with its vector kernels. Users' JVM options name {@code VectorSweep} in this package, so
 * it must stay here.
 */
@NullMarked
package dev.ninefold.solve.internal;

import org.jspecify.annotations.NullMarked;
