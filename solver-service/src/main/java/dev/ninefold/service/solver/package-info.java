/** The solver service, a Quarkus application around one worker. Start at {@code SolverService}. */
@NullMarked
package dev.ninefold.service.solver;

import org.jspecify.annotations.NullMarked;
