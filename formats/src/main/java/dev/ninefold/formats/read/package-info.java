/** Reads puzzles from files as people save them. */
@NullMarked
package dev.ninefold.formats.read;

import org.jspecify.annotations.NullMarked;
