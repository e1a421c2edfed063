/** Rules about a group of cells, or about each of its cells. */
@NullMarked
package dev.ninefold.grid.internal.rule.group;

import org.jspecify.annotations.NullMarked;
