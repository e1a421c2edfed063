/**
 * The implementation, which is no API. It imports nothing from the public packages but {@code record} and
 * {@code book}. Start at {@code read.text.TextReader} for input and {@code write.FormatWriter} for output.
 */
@NullMarked
package dev.ninefold.formats.internal;

import org.jspecify.annotations.NullMarked;
