/** One class for each way in which a grid can be spread over lines. Start at {@link GridForm}. */
@NullMarked
package dev.ninefold.formats.internal.read.text.form;

import org.jspecify.annotations.NullMarked;
