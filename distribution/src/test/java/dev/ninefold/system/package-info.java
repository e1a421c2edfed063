/**
 * Tests that unpack the archive and run it as a user would. This package has the fixtures that they share, and the
 * checks of the manual and the modules. Start at {@code UnpackedArchive}.
 */
package dev.ninefold.system;
