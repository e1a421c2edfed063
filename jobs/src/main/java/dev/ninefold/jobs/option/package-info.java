/** Options, each defined once for flags, query parameters and Kafka records. Start at {@link Option}. */
@NullMarked
package dev.ninefold.jobs.option;

import org.jspecify.annotations.NullMarked;
