/** Says whether a puzzle is proper and, if it is not, how to mend it. */
@NullMarked
package dev.ninefold.check;

import org.jspecify.annotations.NullMarked;
