/**
 * What a command shares with its shell: streams, environment, flags, exit status and the progress bar. Start at
 * {@link Terminal}.
 */
@NullMarked
package dev.ninefold.cli.terminal;

import org.jspecify.annotations.NullMarked;
