package dev.ninefold.system;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds third-party programs, which a machine may lack. */
public final class InstalledPrograms {
    private InstalledPrograms() {}

    /** Skips the test unless the program is on the PATH. */
    public static void assumeInstalled(String name) {
        assumeTrue(find(name).isPresent(), name + " is not installed");
    }

    /** Looks for a program on the PATH, and then in {@code otherFolders}. */
    public static Optional<File> find(String name, String... otherFolders) {
        return Stream.concat(Stream.of(System.getenv("PATH").split(File.pathSeparator)), Stream.of(otherFolders))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst();
    }
}
