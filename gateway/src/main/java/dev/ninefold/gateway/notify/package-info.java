/**
 * Sends notifications about jobs at least once: by callback, on the events topic and on the replies topic. Start at
 * {@code Notifier}.
 */
@NullMarked
package dev.ninefold.gateway.notify;

import org.jspecify.annotations.NullMarked;
