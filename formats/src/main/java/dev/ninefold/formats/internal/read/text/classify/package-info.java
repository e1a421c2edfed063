/** Says what each line of a text is by itself: a row, a puzzle, a setting or words. Start at {@link LineClassifier}. */
@NullMarked
package dev.ninefold.formats.internal.read.text.classify;

import org.jspecify.annotations.NullMarked;
