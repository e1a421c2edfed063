/**
 * The handlers of the HTTP API's routes. Each request has a thread, so streaming in both directions is plain blocking
 * code. Start at {@code OperationEndpoint}.
 */
@NullMarked
package dev.ninefold.gateway.http.endpoints;

import org.jspecify.annotations.NullMarked;
