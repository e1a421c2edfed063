/** The generator service. */
@NullMarked
package dev.ninefold.service.generator;

import org.jspecify.annotations.NullMarked;
