/**
 * What a technique must supply, and the means to state its premises and word its steps. Start with
 * {@code TechniqueDefinition}.
 */
@NullMarked
package dev.ninefold.logic.internal.definition;

import org.jspecify.annotations.NullMarked;
