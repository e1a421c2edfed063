package dev.ninefold.jobs.packed;

import static dev.ninefold.jobs.packed.Packing.damaged;
import static dev.ninefold.jobs.packed.Packing.require;

import dev.ninefold.formats.read.UnreadableInputException;
import dev.ninefold.formats.record.BatchConsumer;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link PackedWriter} wrote. A stream that is cut short ends in {@link EOFException}, and one that is
 * damaged in {@link UnreadableInputException}; neither looks like a shorter stream.
 */
public final class PackedReader {
    /** An entry comes from outside and must fit in a Kafka record. A result can be of any size. */
    private static final int MAX_ENTRY_BYTES = 400_000;

    private static final int MAX_DEPTH = 64;

    private final PackedInput in;
    private final SentenceReader sentences;
    private final int version;
    private long index;
    private long line;
    private Notes notes = Notes.NONE;
    private Layout layout = Layout.classic();
    private byte[] cells = new byte[layout.cellCount()];
    private long bytesAllowed;

    public PackedReader(InputStream bytes) throws IOException {
        in = new PackedInput(bytes);
        sentences = new SentenceReader(in);
        version = in.readUnsignedByte();
        if (version < 1 || version > Packing.VERSION) {
            throw new UnreadableInputException("the packed data has format version " + version
                    + ", and this Ninefold reads 1 to " + Packing.VERSION);
        }
    }

    /** Whether more bytes have arrived, so that a read is unlikely to wait. */
    public boolean isReady() throws IOException {
        return in.isReady();
    }

    /** The next entry, or null at the end. */
    public @Nullable Entry readEntry() throws IOException {
        int flags = in.readUnsignedByte();
        if (flags == Packing.END) {
            return null;
        }
        requireKnown(flags, Packing.ENTRY_FLAGS);
        bytesAllowed = MAX_ENTRY_BYTES;
        boolean jumps = (flags & Packing.ENTRY_JUMPS) != 0;
        index = jumps ? in.readLong() : index + 1;
        line = jumps ? in.readLong() : line + 1;
        if ((flags & Packing.ENTRY_NEW_NOTES) != 0) {
            notes = new Notes(optionalString(), optionalString(), symbols(), fields(0));
        }
        if ((flags & Packing.ENTRY_DAMAGED) != 0) {
            return new Entry(index, line, new Content.Damaged(string(), string()), notes);
        }
        Grid givens = grid();
        Grid entries = (flags & Packing.ENTRY_PLAYED) != 0 ? grid() : null;
        require(entries == null || entries.layout().equals(givens.layout()), "entries on another layout");
        return new Entry(index, line, new Content.Puzzle(givens, entries), notes);
    }

    /** Reads the entries to the end. */
    public void readEntries(Consumer<Entry> consumer) throws IOException {
        for (Entry entry = readEntry(); entry != null; entry = readEntry()) {
            consumer.accept(entry);
            int count = mayBePlain() ? PlainRecords.entriesAtHand(in) : 0;
            if (count > 0) {
                BatchConsumer.passAll(PlainRecords.readEntries(in, count, index + 1, line + 1, notes), consumer);
                index += count;
                line += count;
            }
        }
    }

    /** Reads the next results if they are plain and have arrived, and otherwise returns null. It never waits. */
    public @Nullable PlainSolutions readPlainSolutions() throws IOException {
        int count = PlainRecords.resultsAtHand(in);
        return count == 0 ? null : readSolved(count);
    }

    private PlainSolutions readSolved(int count) throws IOException {
        require(version > 1 && mayBePlain(), "an unknown flag");
        PlainSolutions results = PlainRecords.readResults(in, count, index + 1, line + 1, notes);
        index += count;
        line += count;
        return results;
    }

    private boolean mayBePlain() {
        return layout.isClassic() && notes.isPlain();
    }

    /** The next result, or null at the end. */
    public @Nullable Result readResult() throws IOException {
        if (in.next(1).get(in.position()) == Packing.SOLVED) {
            in.next(PlainRecords.RESULT_BYTES);
            return readSolved(1).getFirst();
        }
        Entry entry = readEntry();
        if (entry == null) {
            return null;
        }
        bytesAllowed = Long.MAX_VALUE;
        sentences.startResult();
        int flags = in.readUnsignedByte();
        requireKnown(flags, Packing.RESULT_FLAGS);
        int status = in.readUnsignedByte();
        require(status <= Packing.STATUSES.size(), "an unknown status");
        return new Result(
                entry,
                status == 0 ? null : Packing.STATUSES.get(status - 1),
                (flags & Packing.RESULT_ERROR) != 0 ? string() : null,
                (flags & Packing.RESULT_ANSWER) != 0 ? grid() : null,
                (flags & Packing.RESULT_FIELDS) != 0 ? resultFields() : Fields.NONE);
    }

    /** To pass over a flag would be to drop a part of the puzzle in silence. */
    private static void requireKnown(int flags, int known) throws IOException {
        require((flags & ~known) == 0, "an unknown flag");
    }

    private Fields resultFields() throws IOException {
        Fields fields = fields(0);
        return version == 1 ? Version1Sentences.upgrade(fields) : fields;
    }

    private Symbols symbols() throws IOException {
        String characters = string();
        return characters.equals(Symbols.STANDARD.characters()) ? Symbols.STANDARD : new Symbols(characters);
    }

    private Grid grid() throws IOException {
        int flags = in.readUnsignedByte();
        requireKnown(flags, version == 1 ? Packing.GRID_FLAGS_OF_VERSION_1 : Packing.GRID_FLAGS);
        try {
            if ((flags & Packing.GRID_NEW_SHAPE) != 0) {
                layout = Layout.of(shape());
                cells = new byte[layout.cellCount()];
            }
            if ((flags & Packing.GRID_NEW_RULES) != 0) {
                layout = layout.withRules(RuleCodec.read(in));
            }
            require(notes.symbols().characters().length() >= layout.size(), "too few symbols");
            Grid grid = Grid.of(layout, digits(), 0);
            if ((flags & Packing.GRID_MARKED) == 0) {
                return grid;
            }
            int[] marks = new int[layout.cellCount()];
            for (int cell = 0; cell < marks.length; cell++) {
                marks[cell] = in.readInt();
            }
            return grid.withMarks(marks);
        } catch (IllegalArgumentException e) {
            throw damaged(String.valueOf(e.getMessage()));
        }
    }

    private byte[] digits() throws IOException {
        byte[] digits = cells;
        if (layout.size() > Packing.LARGEST_NIBBLE) {
            in.next(layout.cellCount()).get(digits, 0, layout.cellCount());
            return digits;
        }
        int length = Nibbles.packedLength(layout.cellCount());
        int at = in.next(length).position();
        Nibbles.unpack(in.bytes(), at, digits, 0, digits.length);
        in.skip(length);
        return digits;
    }

    private Shape shape() throws IOException {
        int bits = in.readInt();
        require(bits >>> Packing.VARIANTS.size() == 0, "an unknown variant");
        Set<Variant> variants = EnumSet.noneOf(Variant.class);
        for (; bits != 0; bits &= bits - 1) {
            variants.add(Packing.VARIANTS.get(Integer.numberOfTrailingZeros(bits)));
        }
        return new Shape(variants, new Box(in.readUnsignedByte(), in.readUnsignedByte()), optionalString());
    }

    private Fields fields(int depth) throws IOException {
        Fields.Builder fields = Fields.builder();
        for (int left = in.readInt(); left > 0; left--) {
            fields.put(string(), value(depth + 1));
        }
        return fields.build();
    }

    private Value value(int depth) throws IOException {
        require(depth <= MAX_DEPTH, "fields nested too deeply");
        // A value is charged 4 bytes, half a number's size, so that any entry that the file readers accept is accepted
        // here too.
        spend(Integer.BYTES);
        return switch (in.readUnsignedByte()) {
            case Packing.TEXT -> new Value.Text(string());
            case Packing.WHOLE -> new Value.Whole(in.readLong());
            case Packing.DECIMAL -> new Value.Decimal(Double.longBitsToDouble(in.readLong()));
            case Packing.FLAG -> new Value.Flag(in.readUnsignedByte() != 0);
            case Packing.ITEMS -> {
                List<Value> items = new ArrayList<>();
                for (int left = in.readInt(); left > 0; left--) {
                    items.add(value(depth + 1));
                }
                yield new Value.Items(items);
            }
            case Packing.FIELDS -> fields(depth);
            case Packing.PROSE -> {
                // Only a result has no bound on its bytes.
                require(bytesAllowed > MAX_ENTRY_BYTES, "a sentence in a puzzle's notes");
                yield new Value.Prose(sentences.read());
            }
            default -> throw damaged("an unknown kind of value");
        };
    }

    private String string() throws IOException {
        String text = optionalString();
        if (text == null) {
            throw damaged("a missing string");
        }
        return text;
    }

    private @Nullable String optionalString() throws IOException {
        int length = in.readInt();
        if (length < 0) {
            return null;
        }
        spend(Integer.BYTES + (long) length);
        return in.readString(length);
    }

    private void spend(long bytes) throws IOException {
        bytesAllowed -= bytes;
        require(bytesAllowed >= 0, "a puzzle with more than " + MAX_ENTRY_BYTES + " bytes of notes");
    }
}
