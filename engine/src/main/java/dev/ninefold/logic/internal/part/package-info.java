/** A puzzle's rules as the techniques see them: parts that narrow a few cells each. Start with {@code RuleTables}. */
@NullMarked
package dev.ninefold.logic.internal.part;

import org.jspecify.annotations.NullMarked;
