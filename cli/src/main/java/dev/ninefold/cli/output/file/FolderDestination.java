package dev.ninefold.cli.output.file;

import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Output;
import dev.ninefold.formats.write.ResultWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Results in a folder. Each has its own file, which is whole as soon as it has its name. */
public final class FolderDestination implements Destination {
    private final Path path;
    private final ResultWriter writer;
    private OutputPosition position = OutputPosition.START;

    /** Creates the folder. No file of {@code inputs} is overwritten. */
    public FolderDestination(Path path, List<Path> inputs, Output output, Report report) throws IOException {
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new IOException(path + " is a file, not a folder");
        }
        Files.createDirectories(path);
        this.path = path;
        writer = output.openFolder(report, (name, content) -> {
            try (OutputFile file = new OutputFile(path.resolve(name), inputs)) {
                file.stream().write(content);
                file.commit();
            }
        });
    }

    /** Whether {@code -o} names a folder: one that exists, or a name that ends in a slash. */
    public static boolean namesFolder(String named) {
        return named.endsWith("/") || Files.isDirectory(Path.of(named));
    }

    @Override
    public void write(Result result) throws IOException {
        writer.write(result);
        position = position.after(result);
    }

    @Override
    public void flush() throws IOException {
        writer.flush();
    }

    @Override
    public void finish() throws IOException {
        writer.finish();
    }

    @Override
    public Optional<KeptOutput> keep() {
        return position.puzzles() == 0
                ? Optional.empty()
                : Optional.of(new KeptOutput(path, position, Optional.empty()));
    }
}
