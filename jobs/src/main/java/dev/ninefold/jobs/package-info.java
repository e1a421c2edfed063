/** Operations, and the requests that bind one to its options. */
@NullMarked
package dev.ninefold.jobs;

import org.jspecify.annotations.NullMarked;
