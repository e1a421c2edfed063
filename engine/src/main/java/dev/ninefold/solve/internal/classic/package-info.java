/**
 * The fast paths for classic 9x9: backtracking on bit sets, one puzzle at a time or one in each vector lane. Start with
 * {@code ClassicSearch}, then {@code BandPropagation}; {@code VectorWarmup} decides when lanes are used.
 */
@NullMarked
package dev.ninefold.solve.internal.classic;

import org.jspecify.annotations.NullMarked;
