package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.fields.CarriedSolution;
import dev.ninefold.formats.internal.fields.PrefixedNames;
import dev.ninefold.formats.internal.read.decode.EntrySink;
import dev.ninefold.formats.internal.read.decode.GridDecoder;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.input.BoundedGzipStream;
import dev.ninefold.formats.internal.read.input.RefusedInputException;
import dev.ninefold.formats.internal.read.input.UnsupportedFiles;
import dev.ninefold.formats.internal.read.json.JsonReader;
import dev.ninefold.formats.internal.read.table.WorkbookReader;
import dev.ninefold.formats.internal.read.text.TextReader;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Grid;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Streams the puzzles of one or more files to a consumer, numbering them across the files. */
public final class PuzzleReader {
    private static final int BUFFER = 1 << 16;
    private static final String GZIP = "\u001F\u008B";
    private static final String FIRST_BEYOND_ASCII = "\u0080";
    private static final String ZIP = "PK\u0003\u0004";

    private final Consumer<Entry> consumer;
    private final ShapeHints hints;
    private long index;

    /** A reader that infers each puzzle's shape and symbols. */
    public PuzzleReader(Consumer<Entry> consumer) {
        this(ReadSettings.NONE, consumer);
    }

    public PuzzleReader(ReadSettings settings, Consumer<Entry> consumer) {
        this.hints = new ShapeHints(
                settings.variants(), settings.box(), null, settings.symbols(), List.of(), null, Map.of(), null);
        this.consumer = consumer;
    }

    /** As {@link #read(InputStream, Charset, String)}, in UTF-8. */
    public void read(InputStream file, @Nullable String source) throws IOException {
        read(file, StandardCharsets.UTF_8, source);
    }

    /**
     * Reads a file to its end and leaves it open. It may be text, CSV, JSON, XML or an Excel workbook, and compressed
     * with gzip. Its name plays no part in telling which.
     *
     * @param encoding that of its text, unless it starts with a byte-order mark
     * @param source the name that its entries carry, if any
     * @throws UnreadableInputException if it holds no puzzle or passes a limit
     */
    public void read(InputStream file, Charset encoding, @Nullable String source) throws IOException {
        EntrySink sink = new EntrySink(consumer, source, index);
        TextReader reader = new TextReader(sink, hints);
        try {
            InputStream bytes = new BufferedInputStream(file, BUFFER);
            if (start(bytes).startsWith(GZIP)) {
                bytes = new BufferedInputStream(new BoundedGzipStream(bytes, BUFFER), BUFFER);
            }
            UnsupportedFiles.refuse(start(bytes));
            if (start(bytes).startsWith(ZIP)) {
                WorkbookReader.read(bytes, reader::read);
            } else {
                reader.read(text(bytes, encoding));
            }
            reader.finish();
        } catch (RefusedInputException e) {
            throw new UnreadableInputException(e);
        } finally {
            index = sink.lastIndex();
        }
    }

    /**
     * Reads a text that is known to be JSON, as {@link #read} would. It sets up no buffers, so it suits a great many
     * short ones.
     *
     * @throws UnreadableInputException if it holds no puzzle or passes a limit
     */
    public void readJson(String text) throws IOException {
        readWith(json -> json.read(text));
    }

    /**
     * Reads a record that is in memory already, as {@link #readJson} would read it.
     *
     * @throws UnreadableInputException if it holds no puzzle
     */
    public void readRecord(Fields record) throws IOException {
        readWith(json -> json.read(record));
    }

    private void readWith(IOConsumer<JsonReader> reading) throws IOException {
        EntrySink sink = new EntrySink(consumer, null, index);
        try {
            reading.accept(new JsonReader(sink, new GridDecoder(), hints));
        } catch (RefusedInputException e) {
            throw new UnreadableInputException(e);
        } finally {
            index = sink.lastIndex();
        }
    }

    /**
     * The solution that came with an entry, in any of its other fields or columns. A field's name proves nothing, so
     * this is the first grid among them that completes the puzzle by its rules.
     */
    public static Optional<Grid> carriedSolution(Entry entry) {
        return CarriedSolution.of(entry);
    }

    /**
     * The digits of one of an entry's fields, with 0 for a blank, if it holds a grid of the puzzle's size: a line, rows
     * or nested arrays. They need not fit the puzzle.
     */
    public static Optional<Grid> gridIn(Value field, Entry entry) {
        return entry.content() instanceof Content.Puzzle puzzle
                ? CarriedSolution.gridIn(field, puzzle.givens(), entry.notes().symbols())
                : Optional.empty();
    }

    /** A field that came with an entry, such as {@code level}, as text. Of several runs' columns it is the newest. */
    public static Optional<String> carriedText(Entry entry, String name) {
        return PrefixedNames.newestText(entry.notes().carried(), name);
    }

    /**
     * A whole file of words, such as a preface, decoded as puzzle files are.
     *
     * @throws UnreadableInputException if it is not in that encoding
     */
    public static String plainText(InputStream bytes, Charset encoding) throws IOException {
        String text = text(new BufferedInputStream(bytes), encoding).readAllAsString();
        if (text.indexOf(EntrySink.UNDECODED) >= 0) {
            throw new UnreadableInputException("the text is not " + encoding + "; save it as UTF-8");
        }
        return text;
    }

    /** Whether an entry came with a full grid that is meant as its solution, right or wrong. */
    public static boolean claimsSolution(Entry entry) {
        return entry.content() instanceof Content.Puzzle puzzle
                && CarriedSolution.isClaimed(
                        entry.notes().carried(), puzzle.givens(), entry.notes().symbols());
    }

    /** The first bytes, each as one character. It waits for only four, since a line that is typed may be that short. */
    private static String start(InputStream bytes) throws IOException {
        bytes.mark(16);
        String start = new String(bytes.readNBytes(4), StandardCharsets.ISO_8859_1);
        start += new String(bytes.readNBytes(Math.min(12, bytes.available())), StandardCharsets.ISO_8859_1);
        bytes.reset();
        return start;
    }

    private static Reader text(InputStream bytes, Charset encoding) throws IOException {
        // No byte-order mark starts with an ASCII byte, and setting up the search for one slows a short run.
        if (start(bytes).compareTo(FIRST_BEYOND_ASCII) < 0) {
            return decoded(bytes, encoding);
        }
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return decoded(marked, marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : encoding);
    }

    private static Reader decoded(InputStream bytes, Charset encoding) {
        return new InputStreamReader(
                bytes,
                encoding.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(EntrySink.UNDECODED)));
    }
}
