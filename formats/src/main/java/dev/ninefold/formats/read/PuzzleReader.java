package dev.ninefold.formats.read;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Notes;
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
    private long index;

    public PuzzleReader(Consumer<Entry> consumer) {
        this.consumer = consumer;
    }

    /**
     * Reads a file to its end and leaves it open. It may be compressed with gzip.
     *
     * @param source the name that its entries carry, if any
     * @throws UnreadableInputException if it holds no puzzle or passes a limit
     */
    public void read(InputStream file, @Nullable String source) throws IOException {
        long before = index;
        Notes plain = Notes.NONE.withSource(source);
        Findings findings = (line, content, label) ->
                consumer.accept(new Entry(++index, line, content, label == null ? plain : plain.withLabel(label)));
        new PlainText(findings).read(new Lines(text(unzipped(file))));
        if (index == before) {
            throw new UnreadableInputException("no puzzle found: the input is empty, or has only comments");
        }
    }

    private static InputStream unzipped(InputStream file) throws IOException {
        InputStream bytes = new BufferedInputStream(file, BUFFER);
        bytes.mark(2);
        boolean gzip = (bytes.read() | bytes.read() << 8) == GZIPInputStream.GZIP_MAGIC;
        bytes.reset();
        return gzip ? new GZIPInputStream(bytes, BUFFER) : bytes;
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
