/** Completes the OpenAPI description at build time. Start at {@code OpenApiCompleter}. */
@NullMarked
package dev.ninefold.gateway.http.openapi;

import org.jspecify.annotations.NullMarked;
