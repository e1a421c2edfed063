/** Making puzzles. */
@NullMarked
package dev.ninefold.generate;

import org.jspecify.annotations.NullMarked;
