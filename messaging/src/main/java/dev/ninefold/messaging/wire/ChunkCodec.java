package dev.ninefold.messaging.wire;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.jobs.packed.PackedReader;
import dev.ninefold.jobs.packed.PackedWriter;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.EntryCollector;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** Writes and reads a chunk: its kind, its numbers and its packed puzzles. */
final class ChunkCodec {
    private static final int PUZZLES = 1;
    private static final int RANGE = 2;
    private static final int PART = 3;
    private static final int SPLITTABLE = 4;

    private ChunkCodec() {}

    static void write(DataOutputStream out, Chunk chunk) throws IOException {
        switch (chunk) {
            case Chunk.Puzzles(List<Entry> entries) -> {
                out.writeByte(PUZZLES);
                writeEntries(out, entries);
            }
            case Chunk.Range(long first, long size) -> {
                out.writeByte(RANGE);
                out.writeLong(first);
                out.writeLong(size);
            }
            case Chunk.Part(Entry entry, int part, int parts) -> {
                out.writeByte(PART);
                out.writeInt(part);
                out.writeInt(parts);
                writeEntries(out, List.of(entry));
            }
            case Chunk.Splittable(Entry entry) -> {
                out.writeByte(SPLITTABLE);
                writeEntries(out, List.of(entry));
            }
        }
    }

    static Chunk read(DataInputStream in) throws IOException {
        return switch (in.readUnsignedByte()) {
            case PUZZLES -> new Chunk.Puzzles(readEntries(in));
            case RANGE -> new Chunk.Range(in.readLong(), in.readLong());
            case PART -> {
                int part = in.readInt();
                int parts = in.readInt();
                yield new Chunk.Part(readEntry(in), part, parts);
            }
            case SPLITTABLE -> new Chunk.Splittable(readEntry(in));
            default -> throw new WireException("a chunk of an unknown kind", false);
        };
    }

    private static void writeEntries(OutputStream out, List<Entry> entries) throws IOException {
        PackedWriter packed = new PackedWriter(out);
        packed.writeEntries(entries);
        packed.finish();
    }

    private static Entry readEntry(InputStream in) throws IOException {
        return readEntries(in).stream().findFirst().orElseThrow(EOFException::new);
    }

    private static List<Entry> readEntries(InputStream in) throws IOException {
        EntryCollector entries = new EntryCollector();
        new PackedReader(in).readEntries(entries);
        return entries.take();
    }
}
