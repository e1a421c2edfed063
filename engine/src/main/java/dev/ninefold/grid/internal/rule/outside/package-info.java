/** Rules whose clue stands outside the frame. Their cells are listed from the clue's end. */
@NullMarked
package dev.ninefold.grid.internal.rule.outside;

import org.jspecify.annotations.NullMarked;
