/** Imports the jobs that release 1.0.0 stored. Start at {@code Release1Importer}. */
@NullMarked
package dev.ninefold.gateway.upgrade;

import org.jspecify.annotations.NullMarked;
