/**
 * The candidates as a graph, and the searches for implications that chains are made of. Start with
 * {@code CandidateGraph}; {@code ImplicationClosure} follows existing links, and {@code Assumption} those that an
 * assumption opens.
 */
@NullMarked
package dev.ninefold.logic.internal.graph;

import org.jspecify.annotations.NullMarked;
