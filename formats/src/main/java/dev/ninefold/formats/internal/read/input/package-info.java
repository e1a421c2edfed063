/**
 * The bytes and lines of an input: decompressing, looking ahead, and refusing a whole file. Start at
 * {@link LineSource}.
 */
@NullMarked
package dev.ninefold.formats.internal.read.input;

import org.jspecify.annotations.NullMarked;
