package dev.ninefold.jobs.packed;

import dev.ninefold.grid.Place;
import dev.ninefold.grid.Sentence;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads what {@link SentenceWriter} wrote. */
final class SentenceReader {
    private final PackedInput in;
    private final List<Sentence.Part> numbered = new ArrayList<>();

    SentenceReader(PackedInput in) {
        this.in = in;
    }

    void startResult() {
        numbered.clear();
    }

    Sentence read() throws IOException {
        return read(false);
    }

    /** No house is named within a house's name, so a few bytes cannot stand for an endless text. */
    private Sentence read(boolean inHouseName) throws IOException {
        List<Sentence.Part> parts = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            int number = in.next(Character.BYTES).getChar();
            Packing.require(number == Packing.NEW_PART || number < numbered.size(), "an unknown part of a sentence");
            Sentence.Part part = number == Packing.NEW_PART ? newPart(inHouseName) : numbered.get(number);
            Packing.require(!(inHouseName && part instanceof Sentence.HouseName), "a house within a house");
            parts.add(part);
        }
        return Sentence.of(parts);
    }

    private Sentence.Part newPart(boolean inHouseName) throws IOException {
        Sentence.Part part = switch (in.readUnsignedByte()) {
            case Packing.PART_TEXT -> {
                int length = in.readInt();
                Packing.require(length >= 0, "a missing string");
                yield new Sentence.Text(in.readString(length));
            }
            case Packing.PART_CELL ->
                new Sentence.Cell(
                        new Place(in.readUnsignedByte(), in.readUnsignedByte(), in.readUnsignedByte()),
                        in.readUnsignedByte() != 0);
            case Packing.PART_COLUMN -> new Sentence.Column(in.readUnsignedByte());
            case Packing.PART_DIGIT ->
                new Sentence.Digit(
                        in.readUnsignedByte(), in.next(Character.BYTES).getChar());
            case Packing.PART_HOUSE -> {
                Packing.require(!inHouseName, "a house within a house");
                yield new Sentence.HouseName(read(true));
            }
            default -> throw Packing.damaged("an unknown kind of part");
        };
        if (numbered.size() < Packing.NEW_PART) {
            numbered.add(part);
        }
        return part;
    }
}
