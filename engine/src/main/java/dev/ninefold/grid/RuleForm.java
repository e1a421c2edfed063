package dev.ninefold.grid;

import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.ruleset.RuleRegistry;
import java.util.Locale;

/**
 * What an editor must ask for to make a {@link Rule}.
 *
 * @param cells how they lie: {@code set}, {@code list}, {@code line}, {@code pair}, {@code square},
 *     {@code row-or-column} or {@code diagonal}
 * @param value {@code none}, {@code optional}, {@code required} or {@code digits}
 * @param title what a player calls it: "White dot"
 */
public record RuleForm(String name, String title, String cells, String value) {
    /** Throws {@link IllegalArgumentException} if no rule has that name. */
    public static RuleForm of(String name) {
        RuleDefinition definition = RuleRegistry.definition(name);
        String explanation = definition.explanation(Layout.classic());
        return new RuleForm(
                name,
                explanation.substring(0, explanation.indexOf(':')),
                word(definition.pattern()),
                word(definition.valueUse()));
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
