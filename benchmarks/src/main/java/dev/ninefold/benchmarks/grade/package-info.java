/** How close, how fast and how sound grading is. */
@NullMarked
package dev.ninefold.benchmarks.grade;

import org.jspecify.annotations.NullMarked;
