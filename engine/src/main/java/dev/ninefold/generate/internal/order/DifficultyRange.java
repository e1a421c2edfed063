package dev.ninefold.generate.internal.order;

import dev.ninefold.grade.Level;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.internal.classic.HardnessEstimate;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The ratings that an order allows, in tenths, and the technique that it needs.
 *
 * @param ranged whether a level or a rating was named
 */
public record DifficultyRange(
        int lowest, int highest, boolean ranged, @Nullable Technique required) {
    public static final int OPEN = Rating.MAX.tenths();

    /** No puzzle is known above this. */
    private static final int HIGHEST_KNOWN = 119;

    private static final int HIDDEN_SINGLE_IN_A_LINE = 15;

    /** The ratings from 1.0 up that plainly no step under rules has. */
    private static final Set<Integer> UNUSED_UNDER_RULES = Set.of(11, 17, 19, 21);

    /** What a level, a range and a technique allow together. Throws {@link IllegalArgumentException} if nothing. */
    public static DifficultyRange of(
            @Nullable Level level,
            @Nullable Rating from,
            @Nullable Rating to,
            @Nullable Technique required,
            boolean withRules) {
        if (required != null && (withRules ? !required.isIn(Order.TEACHING) : required.needsRules())) {
            throw new IllegalArgumentException(
                    required + " is a step only of puzzles " + (withRules ? "without" : "with") + " rules");
        }
        int lowest = from == null ? 0 : from.tenths();
        int highest = to == null ? OPEN : to.tenths();
        if (lowest > highest) {
            throw new IllegalArgumentException("the range of ratings " + from + ".." + to + " runs backwards");
        }
        if (level != null) {
            lowest = Math.max(lowest, level.lowest().tenths());
            highest = Math.min(highest, level.highest().tenths());
            if (lowest > highest) {
                throw new IllegalArgumentException("the level " + level + " is rated "
                        + describe(level.lowest().tenths(), level.highest().tenths())
                        + ", which is outside the ratings asked for");
            }
        }
        int[] possible = IntStream.rangeClosed(lowest, Math.min(highest, HIGHEST_KNOWN))
                .filter(tenths -> withRules ? someStepUnderRulesHas(tenths) : someStepHas(tenths))
                .toArray();
        if (possible.length == 0) {
            throw new IllegalArgumentException(
                    lowest > HIGHEST_KNOWN
                            ? "no puzzle is known with a rating above " + new Rating(HIGHEST_KNOWN)
                            : "no step is rated " + describe(lowest, highest) + ", so no puzzle is");
        }
        if (required != null && required.baseRating().tenths() > highest) {
            throw new IllegalArgumentException("a puzzle that requires " + required + " is rated at least "
                    + required.baseRating() + ", and the order allows at most " + new Rating(highest));
        }
        return new DifficultyRange(possible[0], highest, level != null || from != null, required);
    }

    private static String describe(int lowest, int highest) {
        if (lowest == highest) {
            return new Rating(lowest).toString();
        }
        return new Rating(lowest) + (highest == OPEN ? " and up" : " to " + new Rating(highest));
    }

    /** From rectangles on, larger patterns and longer chains fill nearly every tenth. */
    private static boolean someStepHas(int tenths) {
        if (tenths >= Technique.UNIQUE_RECTANGLE.baseRating().tenths()) {
            return tenths != 55 && tenths != 63 && tenths != 64;
        }
        return tenths == HIDDEN_SINGLE_IN_A_LINE || !startingIn(tenths, tenths).isEmpty();
    }

    private static boolean someStepUnderRulesHas(int tenths) {
        return tenths >= Technique.FULL_HOUSE.baseRating().tenths() && !UNUSED_UNDER_RULES.contains(tenths);
    }

    private static List<Technique> startingIn(int lowest, int highest) {
        return Order.SCALE.techniques().stream()
                .filter(each -> each.baseRating().tenths() >= lowest
                        && each.baseRating().tenths() <= highest)
                .toList();
    }

    public boolean isSpecified() {
        return ranged || required != null;
    }

    /** Whether a technique is required, or has the one rating that is allowed. */
    boolean needs(Technique technique) {
        return required == technique
                || (lowest == highest && lowest == technique.baseRating().tenths());
    }

    /** Whether some puzzles are too easy. */
    public boolean hasFloor() {
        return lowest > Technique.FULL_HOUSE.baseRating().tenths();
    }

    /** The least that a puzzle can be rated and meet the order. */
    public int leastRating() {
        return Math.max(lowest, required == null ? 0 : required.baseRating().tenths());
    }

    /** Whether each rating takes so long that candidates are better ranked by an estimate first. */
    public boolean isExtreme() {
        return leastRating() >= Level.EXTREME.lowest().tenths();
    }

    /**
     * The {@link HardnessEstimate} from which a classic puzzle has a fair chance of being hard enough; 0 if any has.
     */
    public int hardnessNeeded() {
        int rating = likelyRating();
        return rating < 86 ? 0 : rating >= 98 ? 2000 : 65 + 50 * Math.max(0, rating - 90);
    }

    /** As {@link #leastRating}, but the last two techniques are needed only well above their lowest ratings. */
    int likelyRating() {
        return required == Technique.NESTED_FORCING_CHAIN || required == Technique.DYNAMIC_FORCING_CHAIN_PLUS
                ? Math.max(lowest, required.baseRating().tenths() + 4)
                : leastRating();
    }

    /** The technique to search for: the one required, or a fish or subset that is the one way into a narrow range. */
    public @Nullable Technique sought() {
        if (required != null) {
            // Every path ends with a full house.
            return required == Technique.FULL_HOUSE ? null : required;
        }
        List<Technique> ways = startingIn(lowest, highest);
        boolean fishOrSubset = (lowest >= 30 && highest < 42) || (lowest >= 50 && highest < 56);
        return fishOrSubset && ways.size() == 1 ? ways.getFirst() : null;
    }
}
