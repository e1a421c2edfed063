package dev.ninefold.cli.output.file;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** The bytes of one file. They are written under another name, and take the real one only when they are whole. */
public final class OutputFile implements Closeable {
    /** A length to which the draft can be truncated, and the bytes that then end its gzip stream, if it has one. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or changed.
    record CutPoint(long length, byte[] gzipEnding) {}

    private final Path target;
    private final Path draft;
    private final OutputFileName name;
    private final OutputStream file;
    private final OutputStream stream;

    /** Refuses to replace any of {@code inputs}. */
    public OutputFile(Path named, List<Path> inputs) throws IOException {
        if (Files.isDirectory(named)) {
            throw new IOException(named + " is a folder; -o needs the name of a file");
        }
        if (isDevice(named)) {
            target = named;
            draft = named;
            file = Files.newOutputStream(named);
        } else {
            target = replaceable(named, inputs);
            draft = target.resolveSibling(
                    ".ninefold-" + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".part");
            file = create(draft, named);
            if (Files.exists(target)) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
        }
        name = new OutputFileName(Files.isSymbolicLink(named) ? target.resolveSibling(named.getFileName()) : named);
        stream = name.isCompressed() ? new TruncatableGzipStream(file) : file;
    }

    /** Whether it is a device or a pipe, which cannot be replaced and so is written directly. */
    public static boolean isDevice(Path named) {
        return Files.exists(named) && !Files.isRegularFile(named) && !Files.isDirectory(named);
    }

    private static Path replaceable(Path named, List<Path> inputs) throws IOException {
        if (!Files.exists(named)) {
            return named.toAbsolutePath();
        }
        for (Path input : inputs) {
            if (Files.exists(input) && Files.isSameFile(input, named)) {
                throw new IOException(named + " is also an input; choose another name for -o");
            }
        }
        if (!Files.isWritable(named)) {
            throw new AccessDeniedException(named.toString());
        }
        return named.toRealPath();
    }

    private static OutputStream create(Path draft, Path named) throws IOException {
        try {
            return Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW);
        } catch (NoSuchFileException e) {
            throw new IOException("cannot write " + named + ": its folder does not exist", e);
        } catch (AccessDeniedException e) {
            throw new IOException("cannot write " + named + ": permission denied", e);
        }
    }

    /** Its name, in the folder where it really lies. */
    OutputFileName name() {
        return name;
    }

    public OutputStream stream() {
        return stream;
    }

    /** The point that the stream has reached. */
    CutPoint cutPoint() throws IOException {
        byte[] ending = stream instanceof TruncatableGzipStream gzip ? gzip.sync() : new byte[0];
        return new CutPoint(Files.size(draft), ending);
    }

    /**
     * Drops whatever came after a cut point, and ends the content with {@code tail}. The stream is of no use after it.
     */
    void truncate(CutPoint cutPoint, byte[] tail) throws IOException {
        file.close();
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            channel.truncate(cutPoint.length());
        }
        try (OutputStream end = Files.newOutputStream(draft, StandardOpenOption.APPEND)) {
            end.write(cutPoint.gzipEnding());
            end.write(name.isCompressed() && tail.length > 0 ? TruncatableGzipStream.compress(tail) : tail);
        }
    }

    /** Closes the stream, and gives the file its name. */
    public void commit() throws IOException {
        stream.close();
        if (!draft.equals(target)) {
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /** Gives the draft a name with {@code partial} in it that no file has yet. */
    Path keepAsPartial() throws IOException {
        while (true) {
            try {
                // Creating the file claims the name. A move alone could replace what another run has just put there.
                Path kept = Files.createFile(name.unusedSibling("partial"));
                return Files.move(draft, kept, StandardCopyOption.ATOMIC_MOVE);
            } catch (FileAlreadyExistsException e) {
                // The next name may be free.
            }
        }
    }

    /** Discards the draft, unless it has been given a name. */
    @Override
    public void close() throws IOException {
        file.close();
        if (!draft.equals(target)) {
            Files.deleteIfExists(draft);
        }
    }
}
