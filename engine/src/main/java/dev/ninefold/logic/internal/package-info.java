/** The finder of each technique. Digits are counted from 0 here, as the bits of a mask are. Not public API. */
@NullMarked
package dev.ninefold.logic.internal;

import org.jspecify.annotations.NullMarked;
