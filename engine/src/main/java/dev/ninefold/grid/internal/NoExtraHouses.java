package dev.ninefold.grid.internal;

/** A variant that adds no house. What it demands of the grid is in the registry of rules. */
public record NoExtraHouses() implements VariantDefinition {
    @Override
    public boolean needsSingleGrid() {
        return true;
    }

    @Override
    public boolean isRule() {
        return true;
    }
}
