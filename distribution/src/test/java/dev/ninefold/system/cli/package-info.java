/** The launcher and the command line, as real processes. Start at {@code LauncherIT}. */
package dev.ninefold.system.cli;
