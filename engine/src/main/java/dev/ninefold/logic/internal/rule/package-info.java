/** The steps that a puzzle's rules give. Start with {@code RuleNarrowing}. */
@NullMarked
package dev.ninefold.logic.internal.rule;

import org.jspecify.annotations.NullMarked;
