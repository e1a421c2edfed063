/** The command line. Commands are built with picocli's model and not its annotations, which cost start-up time. */
@NullMarked
package dev.ninefold.cli;

import org.jspecify.annotations.NullMarked;
