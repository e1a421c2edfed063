package dev.ninefold.grid.internal.rule;

/**
 * How a hint speaks of one rule.
 *
 * @param noun what a player calls it, without any number: "white dot"
 * @param demand what it asks, to follow its name as a predicate: "makes them consecutive"
 */
public record RuleWords(String noun, String demand) {}
