/** The state of every job, rebuilt from the journal. */
@NullMarked
package dev.ninefold.gateway.index;

import org.jspecify.annotations.NullMarked;
