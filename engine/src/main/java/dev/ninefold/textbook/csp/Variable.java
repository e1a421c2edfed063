package dev.ninefold.textbook.csp;

import java.util.List;

/** A variable and the values that it may take, in the order in which a search tries them. */
public record Variable<V>(String name, List<V> domain) {
    public Variable {
        domain = List.copyOf(domain);
    }
}
