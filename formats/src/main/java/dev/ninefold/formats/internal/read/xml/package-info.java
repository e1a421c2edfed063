/** Reads OpenSudoku's XML, in {@link OpenSudokuReader}. */
@NullMarked
package dev.ninefold.formats.internal.read.xml;

import org.jspecify.annotations.NullMarked;
