/** The generator service, a Quarkus application around one worker. Start at {@code GeneratorService}. */
@NullMarked
package dev.ninefold.service.generator;

import org.jspecify.annotations.NullMarked;
