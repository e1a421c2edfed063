/** The HTTP API. Each request has a thread, so that streams in both directions are plain blocking code. */
@NullMarked
package dev.ninefold.gateway.http;

import org.jspecify.annotations.NullMarked;
