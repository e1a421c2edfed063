/** The accuracy, speed and soundness of grading. Start at {@code GraderBenchmark}. */
@NullMarked
package dev.ninefold.benchmarks.grade;

import org.jspecify.annotations.NullMarked;
