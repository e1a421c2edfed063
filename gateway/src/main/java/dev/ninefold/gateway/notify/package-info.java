/** Tells others of jobs, at least once: by callback, on the events topic and on the replies topic. */
@NullMarked
package dev.ninefold.gateway.notify;

import org.jspecify.annotations.NullMarked;
