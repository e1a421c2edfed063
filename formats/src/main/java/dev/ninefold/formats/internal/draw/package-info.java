/** One drawing model for grids and pages, and its painters for SVG, PDF and HTML. */
@NullMarked
package dev.ninefold.formats.internal.draw;

import org.jspecify.annotations.NullMarked;
