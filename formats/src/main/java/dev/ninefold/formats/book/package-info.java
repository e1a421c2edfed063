/** The choices that make a printed book of results, and the refusal of one that cannot be printed. */
@NullMarked
package dev.ninefold.formats.book;

import org.jspecify.annotations.NullMarked;
