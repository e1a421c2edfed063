/**
 * Writes facts about jobs to the journal topic, and rebuilds the state of every job from it. Start at {@code Journal}.
 */
@NullMarked
package dev.ninefold.gateway.journal;

import org.jspecify.annotations.NullMarked;
