package dev.ninefold.messaging.wire;

import dev.ninefold.formats.internal.packed.PackedReader;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Subtotal;
import dev.ninefold.solve.Status;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads one note. Arguments are evaluated from left to right, so a constructor call reads components in order. */
final class NoteDecoder {
    private final DataInputStream in;

    NoteDecoder(byte[] bytes) {
        in = new DataInputStream(new ByteArrayInputStream(bytes));
    }

    Note decode() throws WireException {
        try {
            if (in.readUnsignedShort() != Wire.MAGIC) {
                throw new WireException("a record that is not Ninefold's", false);
            }
            int version = in.readUnsignedByte();
            if (version != Wire.VERSION) {
                String message =
                        "a record of format version " + version + ", where this Ninefold reads " + Wire.VERSION;
                throw new WireException(message, version > Wire.VERSION);
            }
            return body();
        } catch (WireException e) {
            throw e;
        } catch (EOFException e) {
            throw new WireException("a record that is cut short", false);
        } catch (IOException | IllegalArgumentException e) {
            throw new WireException("a damaged record (" + e.getMessage() + ")", false);
        }
    }

    private Note body() throws IOException {
        return switch (in.readUnsignedByte()) {
            case Wire.WORK -> new Note.Work(in.readInt(), request(), chunk());
            case Wire.QUESTION -> new Note.Question(request(), chunk());
            case Wire.ANSWER -> new Note.Answer(in.readBoolean() ? new Bytes(in.readAllBytes()) : null);
            case Wire.PIECE -> new Note.Piece(new Bytes(in.readAllBytes()));
            case Wire.STOP -> new Note.Stop(in.readInt());
            case Wire.ACCEPTED ->
                new Note.Accepted(
                        request(),
                        in.readUTF(),
                        in.readUTF(),
                        in.readUTF(),
                        in.readInt(),
                        in.readInt(),
                        in.readLong(),
                        time(),
                        time());
            case Wire.RECEIPT -> receipt(false);
            case Wire.PART_RECEIPT -> receipt(true);
            case Wire.UPLOADING -> new Note.Uploading();
            case Wire.CANCELLED -> new Note.Cancelled(time());
            case Wire.FAILED -> new Note.Failed(in.readUTF(), time());
            default -> throw new WireException("a record of an unknown kind", false);
        };
    }

    private Note receipt(boolean ofPart) throws IOException {
        return new Note.Receipt(
                in.readInt(),
                in.readInt(),
                offsets(),
                in.readLong(),
                in.readLong(),
                tallies(),
                in.readBoolean(),
                time(),
                ofPart ? subtotal() : null);
    }

    private Subtotal subtotal() throws IOException {
        return new Subtotal(in.readInt(), in.readInt(), in.readLong(), in.readBoolean(), in.readLong(), in.readLong());
    }

    private Instant time() throws IOException {
        return Instant.ofEpochMilli(in.readLong());
    }

    private List<Long> offsets() throws IOException {
        List<Long> offsets = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            offsets.add(in.readLong());
        }
        return List.copyOf(offsets);
    }

    private Map<Status, Long> tallies() throws IOException {
        Map<Status, Long> tallies = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            tallies.put(Status.valueOf(in.readUTF()), in.readLong());
        }
        return Map.copyOf(tallies);
    }

    private Request request() throws IOException {
        Operation operation = Operation.named(in.readUTF());
        Map<String, String> options = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            options.put(in.readUTF(), in.readUTF());
        }
        return new Request(operation, new Options(options));
    }

    private List<Entry> entries() throws IOException {
        PackedReader packed = new PackedReader(in);
        List<Entry> entries = new ArrayList<>();
        for (Entry entry = packed.readEntry(); entry != null; entry = packed.readEntry()) {
            entries.add(entry);
        }
        return entries;
    }

    private Chunk chunk() throws IOException {
        return switch (in.readUnsignedByte()) {
            case Wire.PUZZLES -> new Chunk.Puzzles(entries());
            case Wire.PART -> {
                int part = in.readInt();
                int parts = in.readInt();
                yield new Chunk.Part(entries().stream().findFirst().orElseThrow(EOFException::new), part, parts);
            }
            case Wire.DRAWS -> new Chunk.Draws(in.readLong(), in.readLong());
            default -> throw new WireException("a chunk of an unknown kind", false);
        };
    }
}
