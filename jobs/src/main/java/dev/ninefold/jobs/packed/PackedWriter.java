package dev.ninefold.jobs.packed;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.PlainEntries;
import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Sentence;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes entries or results in the form that {@link Packing} describes. */
public final class PackedWriter implements ResultWriter {
    /** What each of some {@link PlainEntries} takes, after the first: two flags and its cells. */
    public static final int PLAIN_ENTRY_BYTES = PlainRecords.ENTRY_BYTES;

    private static final int SPILL = 1 << 16;

    private final OutputStream target;
    private final UnsynchronizedByteArrayOutputStream buffer =
            UnsynchronizedByteArrayOutputStream.builder().get();
    private final DataOutputStream out = new DataOutputStream(buffer);
    private final SentenceWriter sentences = new SentenceWriter(out);

    private long index;
    private long line;
    private Notes notes = Notes.NONE;
    private Layout layout = Layout.classic();
    private byte[] cells = new byte[layout.cellCount()];

    public PackedWriter(OutputStream target) {
        this.target = target;
        buffer.write(Packing.VERSION);
    }

    public void write(Entry entry) throws IOException {
        if (buffer.size() >= SPILL) {
            spill();
        }
        Content content = entry.content();
        boolean jumps = entry.index() != index + 1 || entry.line() != line + 1;
        boolean newNotes = !entry.notes().equals(notes);
        buffer.write((jumps ? Packing.ENTRY_JUMPS : 0)
                | (newNotes ? Packing.ENTRY_NEW_NOTES : 0)
                | (content instanceof Content.Damaged ? Packing.ENTRY_DAMAGED : 0)
                | (content instanceof Content.Puzzle puzzle && puzzle.entries() != null ? Packing.ENTRY_PLAYED : 0));
        index = entry.index();
        line = entry.line();
        notes = entry.notes();
        if (jumps) {
            out.writeLong(index);
            out.writeLong(line);
        }
        if (newNotes) {
            string(notes.source());
            string(notes.label());
            string(notes.symbols().characters());
            fields(notes.carried());
        }
        if (content instanceof Content.Puzzle puzzle) {
            grid(puzzle.givens());
            if (puzzle.entries() != null) {
                grid(puzzle.entries());
            }
        } else if (content instanceof Content.Damaged damaged) {
            string(damaged.text());
            string(damaged.cause());
        }
    }

    @Override
    public void write(Result result) throws IOException {
        write(result.entry());
        buffer.write((result.error() != null ? Packing.RESULT_ERROR : 0)
                | (result.answer() != null ? Packing.RESULT_ANSWER : 0)
                | (result.fields().isEmpty() ? 0 : Packing.RESULT_FIELDS));
        buffer.write(result.status() == null ? 0 : Packing.STATUSES.indexOf(result.status()) + 1);
        if (result.error() != null) {
            string(result.error());
        }
        if (result.answer() != null) {
            grid(result.answer());
        }
        if (!result.fields().isEmpty()) {
            sentences.startResult();
            fields(result.fields());
        }
    }

    /** The same as {@link #write(Entry)} on each. */
    public void writeEntries(List<Entry> entries) throws IOException {
        if (entries instanceof PlainEntries plain && !plain.isEmpty()) {
            write(plain.getFirst());
            writePlain(PlainRecords.packAfterFirst(plain), plain.size() - 1);
            return;
        }
        for (Entry entry : entries) {
            write(entry);
        }
    }

    @Override
    public void writeAll(PlainSolutions results) throws IOException {
        if (!results.isEmpty()) {
            write(results.getFirst());
            writePlain(PlainRecords.packAfterFirst(results), results.size() - 1);
        }
    }

    private void writePlain(byte[] records, int count) throws IOException {
        spill();
        target.write(records);
        index += count;
        line += count;
    }

    private void spill() throws IOException {

        buffer.writeTo(target);
        buffer.reset();
    }

    @Override
    public void flush() throws IOException {
        spill();
        target.flush();
    }

    @Override
    public void finish() throws IOException {
        buffer.write(Packing.END);
        flush();
    }

    private void grid(Grid grid) throws IOException {
        boolean newLayout = !grid.layout().equals(layout);
        boolean newShape = newLayout && !grid.layout().shape().equals(layout.shape());
        boolean newRules = newShape ? !grid.layout().rules().isEmpty() : newLayout;
        buffer.write((newShape ? Packing.GRID_NEW_SHAPE : 0)
                | (newRules ? Packing.GRID_NEW_RULES : 0)
                | (grid.hasMarks() ? Packing.GRID_MARKED : 0));
        layout = grid.layout();
        if (newShape) {
            cells = new byte[layout.cellCount()];
            shape(layout.shape());
        }
        if (newRules) {
            RuleCodec.write(out, layout.rules());
        }
        byte[] digits = cells;
        grid.copyTo(digits, 0);
        int length = layout.cellCount();
        if (layout.size() <= Packing.LARGEST_NIBBLE) {
            Nibbles.pack(digits, 0, length, digits, 0);
            length = Nibbles.packedLength(length);
        }
        buffer.write(digits, 0, length);
        if (grid.hasMarks()) {
            for (int cell = 0; cell < layout.cellCount(); cell++) {
                out.writeInt(grid.allowed(cell));
            }
        }
    }

    private void shape(Shape shape) throws IOException {
        int variants = 0;
        for (Variant variant : shape.variants()) {
            variants |= 1 << Packing.VARIANTS.indexOf(variant);
        }
        out.writeInt(variants);
        out.writeByte(shape.box().rows());
        out.writeByte(shape.box().columns());
        string(shape.regions());
    }

    private void fields(Fields fields) throws IOException {
        out.writeInt(fields.values().size());
        for (Map.Entry<String, Value> field : fields.values().entrySet()) {
            string(field.getKey());
            value(field.getValue());
        }
    }

    private void value(Value value) throws IOException {
        switch (value) {
            case Value.Text(String text) -> {
                out.writeByte(Packing.TEXT);
                string(text);
            }
            case Value.Prose(Sentence sentence) -> {
                out.writeByte(Packing.PROSE);
                sentences.write(sentence);
            }
            case Value.Whole(long number) -> {
                out.writeByte(Packing.WHOLE);
                out.writeLong(number);
            }
            case Value.Decimal(double number) -> {
                out.writeByte(Packing.DECIMAL);
                out.writeDouble(number);
            }
            case Value.Flag(boolean flag) -> {
                out.writeByte(Packing.FLAG);
                out.writeBoolean(flag);
            }
            case Value.Items(List<Value> items) -> {
                out.writeByte(Packing.ITEMS);
                out.writeInt(items.size());
                for (Value item : items) {
                    value(item);
                }
            }
            case Fields fields -> {
                out.writeByte(Packing.FIELDS);
                fields(fields);
            }
        }
    }

    private void string(@Nullable String text) throws IOException {
        if (text == null) {
            out.writeInt(-1);
        } else {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            out.writeInt(bytes.length);
            out.write(bytes);
        }
    }
}
