/** Writes JSON to the public replies and events topics. Start at {@code ReplySequence}. */
@NullMarked
package dev.ninefold.gateway.topics.replies;

import org.jspecify.annotations.NullMarked;
