/**
 * One class for each subcommand. They are built with picocli's model and not its annotations, which cost start-up time.
 * Start at {@link OperationCommand}, which serves every operation.
 */
@NullMarked
package dev.ninefold.cli.command;

import org.jspecify.annotations.NullMarked;
