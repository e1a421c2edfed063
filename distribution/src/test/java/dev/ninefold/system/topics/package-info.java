/** The public topics, callbacks and traces, as other programs see them. Start at {@code PublicTopicsIT}. */
package dev.ninefold.system.topics;
