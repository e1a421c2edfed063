package dev.ninefold.formats.internal.draw.page;

import dev.ninefold.formats.internal.draw.DisplayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** One page of a printed document. */
@FunctionalInterface
public interface Page {

    Page BLANK = (_, _) -> {};

    /** Draws it as the page with that number, from 1. */
    void draw(DisplayList displayList, int number);

    /** Pages by their numbers. */
    static SortedMap<Integer, Page> numbered(List<Page> pages) {
        SortedMap<Integer, Page> numbered = new TreeMap<>();
        pages.forEach(page -> numbered.put(numbered.size() + 1, page));
        return numbered;
    }
}
