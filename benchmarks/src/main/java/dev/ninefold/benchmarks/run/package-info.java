/** The entry point, which knows every benchmark by name. */
@NullMarked
package dev.ninefold.benchmarks.run;

import org.jspecify.annotations.NullMarked;
