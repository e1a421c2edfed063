/** The client side of the HTTP API. */
@NullMarked
package dev.ninefold.cli.remote;

import org.jspecify.annotations.NullMarked;
