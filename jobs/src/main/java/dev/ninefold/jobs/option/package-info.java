/** Options, each defined once for flags, query parameters and the wire. */
@NullMarked
package dev.ninefold.jobs.option;

import org.jspecify.annotations.NullMarked;
