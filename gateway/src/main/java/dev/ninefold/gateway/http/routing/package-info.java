/**
 * Where an HTTP request enters: checks its origin, method and API key, and passes it to an endpoint. Start at
 * {@code Routes}.
 */
@NullMarked
package dev.ninefold.gateway.http.routing;

import org.jspecify.annotations.NullMarked;
