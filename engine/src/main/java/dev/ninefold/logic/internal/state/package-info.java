/** The position that finders read, as flat tables. Start with {@code LayoutTables}, then {@code CandidateState}. */
@NullMarked
package dev.ninefold.logic.internal.state;

import org.jspecify.annotations.NullMarked;
