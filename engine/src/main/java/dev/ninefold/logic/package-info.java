/**
 * Solving as a person does: positions, named techniques and the steps that they find. Start with
 * {@link dev.ninefold.logic.Reasoner}.
 */
@NullMarked
package dev.ninefold.logic;

import org.jspecify.annotations.NullMarked;
