package dev.ninefold.testing;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import java.util.Set;

/** Short names for layouts in tests. */
public final class Layouts {
    /** Connected 6x6 regions that have solutions and no symmetry. */
    public static final String REGIONS = "111122" + "113222" + "333342" + "355444" + "556644" + "556666";

    private Layouts() {}

    public static Layout of(int size, Variant... variants) {
        return Layout.of(Shape.of(Box.ofSize(size), variants));
    }

    public static Layout jigsaw(String regions) {
        return Layout.of(new Shape(Set.of(Variant.JIGSAW), Box.ofSize((int) Math.sqrt(regions.length())), regions));
    }
}
