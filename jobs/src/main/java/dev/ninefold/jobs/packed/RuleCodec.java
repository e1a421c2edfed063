package dev.ninefold.jobs.packed;

import static dev.ninefold.jobs.packed.Packing.require;

import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes and reads a layout's rules. They go by name, so that stored jobs depend on no list's order. */
public final class RuleCodec {
    private RuleCodec() {}

    /** The bytes that some rules take. */
    public static int size(List<Rule> rules) {
        int bytes = Short.BYTES;
        for (Rule rule : rules) {
            bytes += 1 + rule.name().length();
            bytes += 1 + Integer.BYTES * rule.values().size();
            bytes += Short.BYTES + 2 * rule.cells().size();
        }
        return bytes;
    }

    static void write(DataOutputStream out, List<Rule> rules) throws IOException {
        out.writeShort(rules.size());
        for (Rule rule : rules) {
            out.writeByte(rule.name().length());
            out.writeBytes(rule.name());
            out.writeByte(rule.values().size());
            for (int value : rule.values()) {
                out.writeInt(value);
            }
            out.writeShort(rule.cells().size());
            for (Place cell : rule.cells()) {
                out.writeByte(cell.row());
                out.writeByte(cell.column());
            }
        }
    }

    /** Throws {@link IllegalArgumentException} at a name that is no rule's. */
    static List<Rule> read(PackedInput in) throws IOException {
        int count = in.readUnsignedShort();
        require(count <= Rule.MAX_RULES, "too many rules");
        List<Rule> rules = new ArrayList<>(count);
        int cellsAllowed = Rule.MAX_CELLS;
        while (rules.size() < count) {
            String name = in.readString(in.readUnsignedByte());
            List<Integer> values = new ArrayList<>();
            for (int left = in.readUnsignedByte(); left > 0; left--) {
                values.add(in.readInt());
            }
            int length = in.readUnsignedShort();
            cellsAllowed -= length;
            require(cellsAllowed >= 0, "rules with too many cells");
            List<Place> cells = new ArrayList<>(length);
            while (cells.size() < length) {
                cells.add(new Place(0, in.readUnsignedByte(), in.readUnsignedByte()));
            }
            rules.add(new Rule(name, cells, values));
        }
        return rules;
    }
}
