/** Reads one HTTP request's query, headers and body, and writes its reply. Start at {@code HttpExchange}. */
@NullMarked
package dev.ninefold.gateway.http.exchange;

import org.jspecify.annotations.NullMarked;
