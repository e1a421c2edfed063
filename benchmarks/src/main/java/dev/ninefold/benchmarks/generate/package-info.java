/** Benchmarks of the generator. */
@NullMarked
package dev.ninefold.benchmarks.generate;

import org.jspecify.annotations.NullMarked;
