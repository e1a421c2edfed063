package dev.ninefold.formats.write;

import java.io.IOException;

/** Takes the files of an output that has one for each grid. */
@FunctionalInterface
public interface Folder {
    /** Stores a whole file. Its name is made of a fixed word and numbers, never of a user's text. */
    void put(String name, byte[] content) throws IOException;
}
