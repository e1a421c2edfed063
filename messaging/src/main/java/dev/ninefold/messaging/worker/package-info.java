/** The one worker loop that every service runs. */
@NullMarked
package dev.ninefold.messaging.worker;

import org.jspecify.annotations.NullMarked;
