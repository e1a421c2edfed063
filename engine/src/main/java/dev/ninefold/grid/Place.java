package dev.ninefold.grid;

/** Where a cell is drawn, counted from 0 over the whole board. A flat board has only layer 0. */
public record Place(int layer, int row, int column) {}
