/** What readers, writers and tasks share, and users should not call. */
@NullMarked
package dev.ninefold.formats.internal;

import org.jspecify.annotations.NullMarked;
