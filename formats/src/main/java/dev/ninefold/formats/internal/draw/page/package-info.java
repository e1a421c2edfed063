/** Lays captioned grids out on the pages of a book. Start at {@link BookPage}. */
@NullMarked
package dev.ninefold.formats.internal.draw.page;

import org.jspecify.annotations.NullMarked;
