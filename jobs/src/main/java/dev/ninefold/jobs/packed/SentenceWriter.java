package dev.ninefold.jobs.packed;

import dev.ninefold.grid.Place;
import dev.ninefold.grid.Sentence;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Packs sentences. A long proof has few different parts, so each is spelt out once in a result and then numbered. */
final class SentenceWriter {
    private final DataOutputStream out;
    private final Map<Sentence.Part, Integer> numbers = new HashMap<>();

    SentenceWriter(DataOutputStream out) {
        this.out = out;
    }

    void startResult() {
        numbers.clear();
    }

    void write(Sentence sentence) throws IOException {
        List<Sentence.Part> parts = sentence.parts();
        out.writeInt(parts.size());
        for (Sentence.Part part : parts) {
            Integer number = numbers.get(part);
            out.writeShort(number == null ? Packing.NEW_PART : number);
            if (number == null) {
                spellOut(part);
                if (numbers.size() < Packing.NEW_PART) {
                    numbers.put(part, numbers.size());
                }
            }
        }
    }

    private void spellOut(Sentence.Part part) throws IOException {
        switch (part) {
            case Sentence.Text(String text) -> {
                byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
                out.writeByte(Packing.PART_TEXT);
                out.writeInt(bytes.length);
                out.write(bytes);
            }
            case Sentence.Cell(Place place, boolean layered) -> {
                out.writeByte(Packing.PART_CELL);
                out.writeByte(place.layer());
                out.writeByte(place.row());
                out.writeByte(place.column());
                out.writeBoolean(layered);
            }
            case Sentence.Column(int column) -> {
                out.writeByte(Packing.PART_COLUMN);
                out.writeByte(column);
            }
            case Sentence.Digit(int digit, char symbol) -> {
                out.writeByte(Packing.PART_DIGIT);
                out.writeByte(digit);
                out.writeChar(symbol);
            }
            case Sentence.HouseName(Sentence name) -> {
                out.writeByte(Packing.PART_HOUSE);
                write(name);
            }
        }
    }
}
