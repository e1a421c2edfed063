/** What travels from readers through tasks to writers: entries in, results out. */
@NullMarked
package dev.ninefold.formats.record;

import org.jspecify.annotations.NullMarked;
