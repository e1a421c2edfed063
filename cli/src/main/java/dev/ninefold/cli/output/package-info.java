/** Writes a job's results where the user asked, with its summary and exit status. Start at {@link ResultOutput}. */
@NullMarked
package dev.ninefold.cli.output;

import org.jspecify.annotations.NullMarked;
