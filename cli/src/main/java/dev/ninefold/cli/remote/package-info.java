/** The client side of the HTTP API. Start at {@link RemoteRunner}. */
@NullMarked
package dev.ninefold.cli.remote;

import org.jspecify.annotations.NullMarked;
