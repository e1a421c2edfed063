package dev.ninefold.generate.internal.order;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import java.util.HashSet;
import java.util.Set;

/**
 * The shape of an order.
 *
 * @param baseLayout its layout or, for a jigsaw whose regions are still to be invented, the same with plain boxes
 */
public record RecipeShape(Shape shape, Layout baseLayout) {
    public RecipeShape(Shape shape) {
        this(shape, Layout.of(lacksRegions(shape) ? withBoxes(shape) : shape));
    }

    private static boolean lacksRegions(Shape shape) {
        return shape.has(Variant.JIGSAW) && shape.regions() == null;
    }

    private static Shape withBoxes(Shape shape) {
        Set<Variant> others = new HashSet<>(shape.variants());
        others.remove(Variant.JIGSAW);
        return new Shape(others, shape.box(), null);
    }

    public boolean inventsRegions() {
        return lacksRegions(shape);
    }

    public boolean isClassic() {
        return shape.equals(Shape.CLASSIC);
    }

    public int size() {
        return baseLayout.size();
    }

    public int cells() {
        return baseLayout.cellCount();
    }

    /** A number of tries that suits a 9x9 grid, made smaller for a larger one, where each takes longer. */
    public long scaledDown(long tries) {
        int usual = Layout.classic().cellCount();
        return tries * usual / Math.max(usual, cells());
    }

    public boolean mayRepeat() {
        return size() <= 6;
    }

    /** Whether a minimal puzzle can take long to prove and far longer to rate, so that digs stop short of one. */
    public boolean isLarge() {
        return size() > Box.CLASSIC.size() || baseLayout.layers() > 1;
    }

    @Override
    public String toString() {
        return shape.variantNames() + " " + size() + "x" + size();
    }
}
