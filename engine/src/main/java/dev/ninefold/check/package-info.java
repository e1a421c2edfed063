/**
 * Says whether a puzzle is proper and, if it is not, how to mend it. Start with {@link dev.ninefold.check.Checker}.
 */
@NullMarked
package dev.ninefold.check;

import org.jspecify.annotations.NullMarked;
