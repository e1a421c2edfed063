/** A refusal, as an exception and as the JSON that a client gets. Start at {@code HttpProblem}. */
@NullMarked
package dev.ninefold.gateway.problem;

import org.jspecify.annotations.NullMarked;
