package dev.ninefold.formats.internal.draw;

import dev.ninefold.logic.Candidate;
import java.util.List;
import java.util.Map;

/**
 * What a step adds to the drawing of a grid, in the colours of the web page.
 *
 * @param tints by cell
 * @param letters whether the legend calls columns by letter, and not by number
 */
public record StepOverlay(Map<Integer, Tint> tints, Map<Candidate, Role> roles, List<Arrow> arrows, boolean letters) {

    /** No step. */
    public static StepOverlay none(boolean letters) {
        return new StepOverlay(Map.of(), Map.of(), List.of(), letters);
    }

    /** The ground of a cell. */
    public enum Tint {
        HOUSE(0xedecfc),
        PATTERN(0xdedcfa),
        /** Every other group of cells, such as the second of two sets. */
        SECOND(0xfdebcf),
        /** The one cell that an example in black and white is about. */
        TARGET(0xaaaaaa);

        final int rgb;

        Tint(int rgb) {
            this.rgb = rgb;
        }
    }

    /** The disc under a candidate. */
    public enum Role {
        PATTERN(0x4f46e5),
        REMOVED(0xdc2f44),
        PLACED(0x0c8a55);

        final int rgb;

        Role(int rgb) {
            this.rgb = rgb;
        }
    }

    /** A link. Each end is a candidate, or a group of them. */
    public record Arrow(List<Candidate> from, List<Candidate> to, boolean strong) {}
}
