/** The grader service. */
@NullMarked
package dev.ninefold.service.grader;

import org.jspecify.annotations.NullMarked;
