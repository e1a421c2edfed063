package dev.ninefold.formats.read;

import dev.ninefold.formats.record.Entry;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** The one way in: streams the puzzles of one or more files to a consumer, numbering them across the files. */
public final class PuzzleReader {
    private static final int BUFFER = 1 << 16;

    private final Consumer<Entry> consumer;
    private final Rules rules;
    private long index;

    /** A reader that infers each puzzle's shape and symbols. */
    public PuzzleReader(Consumer<Entry> consumer) {
        this(ReadSettings.NONE, consumer);
    }

    public PuzzleReader(ReadSettings settings, Consumer<Entry> consumer) {
        this.rules = Rules.of(settings);
        this.consumer = consumer;
    }

    /**
     * Reads a file to its end and leaves it open. It may be text, CSV, JSON or XML, and compressed with gzip.
     * Its name plays no part in telling which.
     *
     * @param source the name that its entries carry, if any
     * @throws UnreadableInputException if it holds no puzzle or passes a limit
     */
    public void read(InputStream file, @Nullable String source) throws IOException {
        Findings findings = new Findings(consumer, source, index);
        try {
            new TextReader(new Lines(text(unzipped(file))), findings, rules).read();
        } finally {
            index = findings.lastIndex();
        }
    }

    private static InputStream unzipped(InputStream file) throws IOException {
        InputStream bytes = new BufferedInputStream(file, BUFFER);
        bytes.mark(2);
        boolean gzip = (bytes.read() | bytes.read() << 8) == GZIPInputStream.GZIP_MAGIC;
        bytes.reset();
        return gzip ? new Unzipped(bytes, BUFFER) : bytes;
    }

    private static Reader text(InputStream bytes) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(
                marked, marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : StandardCharsets.UTF_8);
    }
}
