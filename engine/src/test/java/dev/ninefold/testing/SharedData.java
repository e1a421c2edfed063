package dev.ninefold.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reference data that lies beside the checkout. A test that asks for it is skipped where it is absent. */
public final class SharedData {
    private SharedData() {}

    public static Path path(String name) {
        Path data = Path.of(System.getProperty("ninefold.shared", "../../shared"), "data");
        assumeTrue(Files.isDirectory(data), "no reference data in ../shared");
        return data.resolve(name).toAbsolutePath().normalize();
    }

    public static List<String> lines(String name) {
        try {
            return Files.readAllLines(path(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rows of a CSV file that has a header and no quoted commas in the columns of interest. */
    public static List<String[]> rows(String name) {
        return lines(name).stream().skip(1).map(line -> line.split(",", -1)).toList();
    }
}
