/**
 * How a technique's search reports its steps and counts its work and memory, and the small searches that several share.
 * Start with {@code Finder} and {@code StepCollector}.
 */
@NullMarked
package dev.ninefold.logic.internal.search;

import org.jspecify.annotations.NullMarked;
