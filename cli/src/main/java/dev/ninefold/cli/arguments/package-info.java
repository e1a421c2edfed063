/** What each command takes, the parser of its arguments, and its help page. */
@NullMarked
package dev.ninefold.cli.arguments;

import org.jspecify.annotations.NullMarked;
