/** The file or folder of {@code -o}, and what is kept of it when a run ends early. Start at {@link Destination}. */
@NullMarked
package dev.ninefold.cli.output.file;

import org.jspecify.annotations.NullMarked;
