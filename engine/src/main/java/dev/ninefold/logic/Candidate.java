package dev.ninefold.logic;

/** A digit, counted from 1, in a cell. */
public record Candidate(int cell, int digit) {}
