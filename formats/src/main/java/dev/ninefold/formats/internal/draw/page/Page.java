package dev.ninefold.formats.internal.draw.page;

import dev.ninefold.formats.internal.draw.DisplayList;
import java.util.Optional;

/** One page of a printed document. */
public interface Page {

    /** Draws it as the page with that number, from 1. */
    void draw(DisplayList displayList, int number);

    /** The name of the part that it opens, if it opens one. */
    Optional<String> bookmark();
}
