/** The grader service, a Quarkus application around one worker. Start at {@code GraderService}. */
@NullMarked
package dev.ninefold.service.grader;

import org.jspecify.annotations.NullMarked;
