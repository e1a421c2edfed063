/**
 * Brings a record that Ninefold wrote earlier up to date before it is read, as after a transform. Start at
 * {@link RecordUpdater}.
 */
@NullMarked
package dev.ninefold.formats.internal.read.update;

import org.jspecify.annotations.NullMarked;
