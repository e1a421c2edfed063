package dev.ninefold.logic;

/** What is left to know of a step once it is made, for callers that do not need its pattern. */
public record Move(Technique technique, Rating rating) {}
