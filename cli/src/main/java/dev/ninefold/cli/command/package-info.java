/** One class for each subcommand. Start at {@link OperationCommand}, which serves every operation. */
@NullMarked
package dev.ninefold.cli.command;

import org.jspecify.annotations.NullMarked;
