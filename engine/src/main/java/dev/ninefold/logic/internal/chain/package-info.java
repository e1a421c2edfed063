/**
 * Chains and forcing chains, which follow implications through the graph of candidates. Start with
 * {@code AlternatingChain}.
 */
@NullMarked
package dev.ninefold.logic.internal.chain;

import org.jspecify.annotations.NullMarked;
