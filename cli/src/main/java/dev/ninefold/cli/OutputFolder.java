package dev.ninefold.cli;

import dev.ninefold.formats.write.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The folder of {@code -o}. Each file in it is written with the care of an {@link OutputFile}. */
record OutputFolder(Path path, List<Path> inputs) implements Folder {
    /** Whether {@code -o} names a folder: one that exists, or a name that ends in a slash. */
    static boolean isMeant(String named) {
        return named.endsWith("/") || Files.isDirectory(Path.of(named));
    }

    static OutputFolder create(Path path, List<Path> inputs) throws IOException {
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new IOException(path + " is a file, not a folder");
        }
        Files.createDirectories(path);
        return new OutputFolder(path, inputs);
    }

    @Override
    public void put(String name, byte[] content) throws IOException {
        try (OutputFile file = new OutputFile(path.resolve(name), inputs)) {
            file.stream().write(content);
            file.commit();
        }
    }
}
