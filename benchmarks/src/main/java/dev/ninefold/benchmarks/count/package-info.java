/** Exact counts beside a peer, and the accuracy of estimates. */
@NullMarked
package dev.ninefold.benchmarks.count;

import org.jspecify.annotations.NullMarked;
