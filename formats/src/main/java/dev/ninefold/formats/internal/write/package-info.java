/** What all writers share. The writers themselves are in the packages below. Start at {@link FormatWriter}. */
@NullMarked
package dev.ninefold.formats.internal.write;

import org.jspecify.annotations.NullMarked;
