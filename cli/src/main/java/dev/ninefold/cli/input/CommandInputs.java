package dev.ninefold.cli.input;

import dev.ninefold.formats.read.PuzzleReader;
import dev.ninefold.formats.read.UnreadableInputException;
import dev.ninefold.formats.record.BatchConsumer;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.jobs.option.InputOptions;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.zip.ZipException;

/** A command's inputs: files, standard input and puzzles typed as arguments. */
public final class CommandInputs {
    private static final String STANDARD_INPUT = "-";

    private final List<String> arguments;
    private final List<Path> files = new ArrayList<>();
    private final InputStream standardInput;
    private final AtomicLong bytesRead = new AtomicLong();
    private final AtomicLong entriesRead = new AtomicLong();
    private long totalBytes;
    private boolean totalKnown = true;
    private volatile boolean ended;

    /** Checks every file now, so that a misspelt last name does not waste the work on the others. */
    public CommandInputs(List<String> arguments, InputStream standardInput) throws IOException {
        this.arguments = arguments.isEmpty() ? List.of(STANDARD_INPUT) : arguments;
        this.standardInput = standardInput;
        for (String argument : this.arguments) {
            if (argument.equals(STANDARD_INPUT)) {
                totalKnown = false;
            } else if (!isTypedPuzzle(argument)) {
                checkFile(argument);
            }
        }
    }

    private void checkFile(String name) throws IOException {
        Path file = Path.of(name);
        if (!Files.exists(file)) {
            if (name.startsWith("-")) {
                throw new OptionException("there is no option '" + name + "' here; see --help");
            }
            throw new NoSuchFileException(name);
        } else if (Files.isDirectory(file)) {
            throw new IOException(name + " is a folder, not a file of puzzles");
        } else if (!Files.isReadable(file)) {
            throw new AccessDeniedException(name);
        }
        files.add(file);
        totalKnown &= Files.isRegularFile(file);
        totalBytes += Files.size(file);
    }

    /**
     * Whether an argument is a puzzle typed in place of a file's name. It is if no such file exists, it has no folder
     * or extension, and it is long or mostly cells. So is a link, or a game ID of the program Solo.
     */
    private static boolean isTypedPuzzle(String argument) {
        if (argument.contains("://") || argument.matches("(\\d+x\\d+|\\d+j)[a-z]*:[\\w,:]+|(.* )?rules=.*")) {
            return true;
        }
        int cells = 0;
        for (int i = 0; i < argument.length(); i++) {
            cells += "0123456789.-_*ABCDEFGH".indexOf(argument.charAt(i)) >= 0 ? 1 : 0;
        }
        return (argument.length() >= 81 || (cells >= 4 && 2 * cells > argument.length()))
                && !argument.matches("[^\\s]*/[^\\s]*|.*\\w\\.[a-z]{2,10}|--[a-z][a-z-]+(=.*)?")
                && !Files.exists(Path.of(argument));
    }

    /** The size of the files. Standard input counts as empty. */
    public long totalBytes() {
        return totalBytes;
    }

    public List<Path> files() {
        return files;
    }

    /** Reads every input in turn. {@code beforeWaiting} runs whenever a pipe or a keyboard has nothing ready. */
    public void read(Options options, Consumer<Entry> consumer, Runnable beforeWaiting) throws IOException {
        PuzzleReader reader = InputOptions.reader(options, new BatchConsumer<>() {
            @Override
            public void accept(Entry entry) {
                entriesRead.setRelease(entry.index());
                consumer.accept(entry);
            }

            @Override
            public void acceptAll(List<Entry> batch) {
                entriesRead.addAndGet(batch.size());
                BatchConsumer.passAll(batch, consumer);
            }
        });
        Charset encoding = InputOptions.encoding(options);
        for (String argument : arguments) {
            String source = arguments.size() > 1 ? argument : null;
            try {
                if (argument.equals(STANDARD_INPUT)) {
                    reader.read(new CountingStream(standardInput, beforeWaiting), encoding, source);
                } else if (isTypedPuzzle(argument)) {
                    reader.read(new ByteArrayInputStream((argument + "\n").getBytes(StandardCharsets.UTF_8)), null);
                } else {
                    boolean onDisk = Files.isRegularFile(Path.of(argument));
                    try (InputStream file = new FileInputStream(argument)) {
                        reader.read(new CountingStream(file, onDisk ? () -> {} : beforeWaiting), encoding, source);
                    }
                }
            } catch (UnreadableInputException | ZipException | EOFException e) {
                String name = argument.equals(STANDARD_INPUT) ? "standard input" : argument;
                String cause = e instanceof UnreadableInputException
                        ? e.getMessage()
                        : "the gzip data is damaged or cut short";
                throw new IOException(name + ": " + cause, e);
            }
        }
        ended = true;
    }

    /**
     * Estimates the number of puzzles from the share of the bytes read so far; -1 if it cannot. Any thread may call it.
     */
    public long expectedPuzzles() {
        if (ended) {
            return entriesRead.get();
        }
        long bytes = bytesRead.get();
        return totalKnown && bytes > 0 ? Math.round((double) entriesRead.get() * totalBytes / bytes) : -1;
    }

    private final class CountingStream extends FilterInputStream {
        private final Runnable beforeWaiting;

        CountingStream(InputStream in, Runnable beforeWaiting) {
            super(in);
            this.beforeWaiting = beforeWaiting;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            if (in.available() == 0) {
                beforeWaiting.run();
            }
            int read = in.read(buffer, offset, length);
            bytesRead.addAndGet(Math.max(0, read));
            return read;
        }
    }
}
