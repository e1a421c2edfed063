/** The textbook strategies side by side. */
@NullMarked
package dev.ninefold.benchmarks.textbook;

import org.jspecify.annotations.NullMarked;
