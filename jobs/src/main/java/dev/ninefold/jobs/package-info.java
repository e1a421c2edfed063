/** Operations, and the requests that bind one to its options. Start at {@link Operation}. */
@NullMarked
package dev.ninefold.jobs;

import org.jspecify.annotations.NullMarked;
