/**
 * What each topic should be, and the code that creates, checks and corrects the topics. Start at {@code TopicPlan},
 * then {@code TopicProvisioner}.
 */
@NullMarked
package dev.ninefold.messaging.setup;

import org.jspecify.annotations.NullMarked;
