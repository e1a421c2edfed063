/** The HTTP API, its limits and its OpenAPI description. Start at {@code HttpApiIT}. */
package dev.ninefold.system.http;
