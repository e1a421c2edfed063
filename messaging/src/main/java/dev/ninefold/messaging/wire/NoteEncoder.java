package dev.ninefold.messaging.wire;

import dev.ninefold.formats.internal.packed.PackedWriter;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Subtotal;
import dev.ninefold.solve.Status;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes one note. */
final class NoteEncoder {
    private static final int MAX_REASON = 2000;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);

    byte[] encode(Note note) {
        try {
            out.writeShort(Wire.MAGIC);
            out.writeByte(Wire.VERSION);
            body(note);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void body(Note note) throws IOException {
        switch (note) {
            case Note.Work work -> {
                out.writeByte(Wire.WORK);
                out.writeInt(work.number());
                request(work.request());
                chunk(work.chunk());
            }
            case Note.Question question -> {
                out.writeByte(Wire.QUESTION);
                request(question.request());
                chunk(question.chunk());
            }
            case Note.Answer answer -> {
                out.writeByte(Wire.ANSWER);
                out.writeBoolean(answer.results() != null);
                if (answer.results() != null) {
                    out.write(answer.results().array);
                }
            }
            case Note.Piece piece -> {
                out.writeByte(Wire.PIECE);
                out.write(piece.bytes().array);
            }
            case Note.Stop stop -> {
                out.writeByte(Wire.STOP);
                out.writeInt(stop.fromChunk());
            }
            case Note.Accepted accepted -> accepted(accepted);
            case Note.Receipt receipt -> receipt(receipt);
            case Note.Uploading _ -> out.writeByte(Wire.UPLOADING);
            case Note.Cancelled cancelled -> {
                out.writeByte(Wire.CANCELLED);
                out.writeLong(cancelled.time().toEpochMilli());
            }
            case Note.Failed failed -> {
                out.writeByte(Wire.FAILED);
                out.writeUTF(failed.reason()
                        .substring(0, Math.min(MAX_REASON, failed.reason().length())));
                out.writeLong(failed.time().toEpochMilli());
            }
        }
    }

    private void accepted(Note.Accepted accepted) throws IOException {
        out.writeByte(Wire.ACCEPTED);
        request(accepted.request());
        out.writeUTF(accepted.owner());
        out.writeUTF(accepted.retryKey());
        out.writeUTF(accepted.digest());
        out.writeInt(accepted.lane());
        out.writeInt(accepted.chunks());
        out.writeLong(accepted.puzzles());
        out.writeLong(accepted.created().toEpochMilli());
        out.writeLong(accepted.expires().toEpochMilli());
    }

    private void receipt(Note.Receipt receipt) throws IOException {
        Subtotal subtotal = receipt.subtotal();
        out.writeByte(subtotal == null ? Wire.RECEIPT : Wire.PART_RECEIPT);
        out.writeInt(receipt.number());
        out.writeInt(receipt.partition());
        out.writeInt(receipt.offsets().size());
        for (long offset : receipt.offsets()) {
            out.writeLong(offset);
        }
        out.writeLong(receipt.records());
        out.writeLong(receipt.puzzles());
        out.writeInt(receipt.tallies().size());
        for (Map.Entry<Status, Long> tally : new TreeMap<>(receipt.tallies()).entrySet()) {
            out.writeUTF(tally.getKey().name());
            out.writeLong(tally.getValue());
        }
        out.writeBoolean(receipt.endsJob());
        out.writeLong(receipt.time().toEpochMilli());
        if (subtotal != null) {
            out.writeInt(subtotal.part());
            out.writeInt(subtotal.parts());
            out.writeLong(subtotal.solutions());
            out.writeBoolean(subtotal.gaveUp());
            out.writeLong(subtotal.limit());
            out.writeLong(subtotal.maxSteps());
        }
    }

    private void request(Request request) throws IOException {
        out.writeUTF(request.operation().toString());
        out.writeInt(request.options().texts().size());
        for (Map.Entry<String, String> option : request.options().texts().entrySet()) {
            out.writeUTF(option.getKey());
            out.writeUTF(option.getValue());
        }
    }

    private void entries(List<Entry> entries) throws IOException {
        PackedWriter packed = new PackedWriter(out);
        for (Entry entry : entries) {
            packed.write(entry);
        }
        packed.finish();
    }

    private void chunk(Chunk chunk) throws IOException {
        switch (chunk) {
            case Chunk.Puzzles puzzles -> {
                out.writeByte(Wire.PUZZLES);
                entries(puzzles.entries());
            }
            case Chunk.Part part -> {
                out.writeByte(Wire.PART);
                out.writeInt(part.part());
                out.writeInt(part.parts());
                entries(List.of(part.entry()));
            }
            case Chunk.Draws draws -> {
                out.writeByte(Wire.DRAWS);
                out.writeLong(draws.first());
                out.writeLong(draws.size());
            }
        }
    }
}
