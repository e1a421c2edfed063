package dev.ninefold.explain;

import dev.ninefold.logic.Technique;
import java.util.Locale;
import java.util.regex.Pattern;

/** The names of techniques as players write them. */
final class TechniqueNames {
    private static final Pattern LETTERS = Pattern.compile("\\b(x|y|w|xy|xyz) (?=wing|chain|cycle)");

    private TechniqueNames() {}

    /** "Finned X-wing". */
    static String title(Technique technique) {
        String name = plain(technique);
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    /** "a finned X-wing". */
    static String inSentence(Technique technique) {
        String name = plain(technique);
        return switch (technique) {
            case POINTING, CLAIMING, DIRECT_POINTING, DIRECT_CLAIMING -> "a " + name + " digit";
            case SIMPLE_COLORS -> "a pattern of " + name;
            default -> ("aeAX".indexOf(name.charAt(0)) < 0 ? "a " : "an ") + name;
        };
    }

    private static String plain(Technique technique) {
        return switch (technique) {
            case TWO_STRING_KITE -> "two-string kite";
            case BUG -> "bivalue universal grave";
            case AIC -> "alternating inference chain";
            case ALS_XZ -> "ALS-XZ";
            case SUE_DE_COQ -> "Sue de Coq";
            case NISHIO -> "Nishio";
            case DYNAMIC_FORCING_CHAIN_PLUS -> "dynamic forcing chain with patterns";
            default ->
                LETTERS.matcher(technique.toString().replace('-', ' '))
                        .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT) + "-");
        };
    }
}
