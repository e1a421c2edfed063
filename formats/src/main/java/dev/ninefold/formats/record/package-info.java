/**
 * What travels from readers through tasks to writers. Start at {@link Entry}, which readers make, and {@link Result},
 * which writers take.
 */
@NullMarked
package dev.ninefold.formats.record;

import org.jspecify.annotations.NullMarked;
