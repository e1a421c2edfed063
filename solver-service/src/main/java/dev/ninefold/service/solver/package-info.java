/** The solver service. */
@NullMarked
package dev.ninefold.service.solver;

import org.jspecify.annotations.NullMarked;
