package dev.ninefold.logic;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * The techniques, easiest first. Each line gives the lowest rating in tenths, and the {@linkplain Order orders} that
 * have the technique.
 */
public enum Technique {
    FULL_HOUSE(10, In.BOTH),
    HIDDEN_SINGLE(12, In.BOTH),
    RULE_SINGLE(13, In.RULES),
    RULE_LIMIT(14, In.RULES),
    CAGE_COMBINATION(16, In.RULES),
    INNIE(16, In.RULES),
    OUTIE(16, In.RULES),
    DIRECT_POINTING(17, In.SCALE),
    RULE_CANDIDATES(18, In.RULES),
    DIRECT_CLAIMING(19, In.SCALE),
    DIRECT_HIDDEN_PAIR(20, In.SCALE),
    NAKED_SINGLE(23, In.BOTH),
    REQUIRED_DIGIT(24, In.RULES),
    DIRECT_HIDDEN_TRIPLE(25, In.SCALE),
    POINTING(26, In.BOTH),
    RULE_POINTING(27, In.RULES),
    CLAIMING(28, In.BOTH),
    INNIES(29, In.RULES),
    OUTIES(29, In.RULES),
    NAKED_PAIR(30, In.BOTH),
    RULE_CLASH(31, In.RULES),
    X_WING(32, In.BOTH),
    BLOCKED_COMBINATION(33, In.RULES),
    HIDDEN_PAIR(34, In.BOTH),
    NAKED_TRIPLE(36, In.BOTH),
    INNIE_OUTIE_DIFFERENCE(37, In.RULES),
    SWORDFISH(38, In.BOTH),
    HIDDEN_TRIPLE(40, In.BOTH),
    REMOTE_PAIR(40, In.TEACHING),
    SKYSCRAPER(40, In.TEACHING),
    TWO_STRING_KITE(41, In.TEACHING),
    TURBOT_FISH(42, In.TEACHING),
    XY_WING(42, In.BOTH),
    FINNED_X_WING(43, In.TEACHING),
    EMPTY_RECTANGLE(43, In.TEACHING),
    W_WING(44, In.TEACHING),
    XYZ_WING(44, In.BOTH),
    UNIQUE_RECTANGLE(45, In.BOTH),
    UNIQUE_LOOP(46, In.BOTH),
    HIDDEN_RECTANGLE(47, In.TEACHING),
    AVOIDABLE_RECTANGLE(47, In.TEACHING),
    SIMPLE_COLORS(48, In.TEACHING),
    FINNED_SWORDFISH(49, In.TEACHING),
    NAKED_QUAD(50, In.BOTH),
    JELLYFISH(52, In.BOTH),
    HIDDEN_QUAD(54, In.BOTH),
    FINNED_JELLYFISH(55, In.TEACHING),
    BUG(56, In.BOTH),
    MULTI_COLORS(56, In.TEACHING),
    X_CHAIN(57, In.TEACHING),
    XY_CHAIN(58, In.TEACHING),
    SUE_DE_COQ(60, In.TEACHING),
    AIC(61, In.TEACHING),
    ALS_XZ(62, In.TEACHING),
    ALIGNED_PAIR_EXCLUSION(62, In.SCALE),
    FRANKEN_FISH(63, In.TEACHING),
    ALS_XY_WING(64, In.TEACHING),
    ALS_CHAIN(64, In.TEACHING),
    X_CYCLE(65, In.SCALE),
    Y_CYCLE(65, In.SCALE),
    FORCING_X_CHAIN(66, In.SCALE),
    CYCLE(70, In.SCALE),
    FORCING_CHAIN(70, In.SCALE),
    DEATH_BLOSSOM(74, In.TEACHING),
    ALIGNED_TRIPLE_EXCLUSION(75, In.SCALE),
    NISHIO(75, In.BOTH),
    CELL_FORCING_CHAIN(80, In.BOTH),
    REGION_FORCING_CHAIN(80, In.BOTH),
    DYNAMIC_FORCING_CHAIN(85, In.BOTH),
    DYNAMIC_FORCING_CHAIN_PLUS(90, In.BOTH),
    NESTED_FORCING_CHAIN(95, In.BOTH);

    private enum In {
        SCALE,
        TEACHING,
        /** In the teaching order, where a puzzle has rules. */
        RULES,
        BOTH
    }

    private final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');
    private final int tenths;
    private final In orders;

    Technique(int tenths, In orders) {
        this.tenths = tenths;
        this.orders = orders;
    }

    /** The technique with this name in flags and records. */
    public static Optional<Technique> named(String name) {
        return Arrays.stream(values()).filter(each -> each.word.equals(name)).findFirst();
    }

    /** No step of this technique is rated lower. Larger patterns and longer chains are rated higher. */
    public Rating baseRating() {
        return new Rating(tenths);
    }

    public boolean isIn(Order order) {
        return orders == In.BOTH || (orders == In.SCALE) == (order == Order.SCALE);
    }

    /** Whether it has steps only in a puzzle with rules beyond its houses. */
    public boolean needsRules() {
        return orders == In.RULES;
    }

    /** The name used in flags and records. */
    @Override
    public String toString() {
        return word;
    }
}
