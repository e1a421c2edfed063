package dev.ninefold.logic;

import dev.ninefold.logic.internal.als.AlignedExclusion;
import dev.ninefold.logic.internal.als.AlsXz;
import dev.ninefold.logic.internal.als.SueDeCoq;
import dev.ninefold.logic.internal.basic.HiddenSubset;
import dev.ninefold.logic.internal.basic.LockedCandidates;
import dev.ninefold.logic.internal.basic.NakedSubset;
import dev.ninefold.logic.internal.basic.Singles;
import dev.ninefold.logic.internal.chain.AlternatingChain;
import dev.ninefold.logic.internal.chain.DynamicChains;
import dev.ninefold.logic.internal.chain.MultipleChains;
import dev.ninefold.logic.internal.chain.NestedChains;
import dev.ninefold.logic.internal.chain.Nishio;
import dev.ninefold.logic.internal.chain.SimpleChains;
import dev.ninefold.logic.internal.fish.EmptyRectangle;
import dev.ninefold.logic.internal.fish.FinnedFish;
import dev.ninefold.logic.internal.fish.Fish;
import dev.ninefold.logic.internal.fish.SimpleColors;
import dev.ninefold.logic.internal.fish.TurbotFish;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.state.LayoutTables;
import dev.ninefold.logic.internal.uniqueness.BivalueGrave;
import dev.ninefold.logic.internal.uniqueness.UniqueRectangle;
import dev.ninefold.logic.internal.wing.WWing;
import dev.ninefold.logic.internal.wing.Wing;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The registry of techniques, easiest first. Each line gives the lowest rating in tenths, the {@linkplain Order orders}
 * that have the technique, and its finder. A line that names another technique shares that one's finder and its turn.
 */
public enum Technique {
    FULL_HOUSE(10, In.BOTH, _ -> Singles::fullHouse),
    HIDDEN_SINGLE(12, In.BOTH, _ -> Singles::hidden),
    DIRECT_POINTING(17, In.SCALE, LockedCandidates::directPointing),
    DIRECT_CLAIMING(19, In.SCALE, LockedCandidates::directClaiming),
    DIRECT_HIDDEN_PAIR(20, In.SCALE, g -> HiddenSubset.direct(g, 2)),
    NAKED_SINGLE(23, In.BOTH, _ -> Singles::naked),
    DIRECT_HIDDEN_TRIPLE(25, In.SCALE, g -> HiddenSubset.direct(g, 3)),
    POINTING(26, In.BOTH, LockedCandidates::pointing),
    CLAIMING(28, In.BOTH, LockedCandidates::claiming),
    NAKED_PAIR(30, In.BOTH, g -> new NakedSubset(g, 2)),
    X_WING(32, In.BOTH, g -> new Fish(g, 2)),
    HIDDEN_PAIR(34, In.BOTH, g -> HiddenSubset.plain(g, 2)),
    NAKED_TRIPLE(36, In.BOTH, g -> new NakedSubset(g, 3)),
    SWORDFISH(38, In.BOTH, g -> new Fish(g, 3)),
    HIDDEN_TRIPLE(40, In.BOTH, g -> HiddenSubset.plain(g, 3)),
    REMOTE_PAIR(40, In.TEACHING, AlternatingChain::remotePairs),
    SKYSCRAPER(40, In.TEACHING, TurbotFish::skyscrapers),
    TWO_STRING_KITE(41, In.TEACHING, TurbotFish::kites),
    TURBOT_FISH(42, In.TEACHING, TurbotFish::any),
    XY_WING(42, In.BOTH, g -> new Wing(g, 2)),
    FINNED_X_WING(43, In.TEACHING, g -> new FinnedFish(g, 2)),
    EMPTY_RECTANGLE(43, In.TEACHING, EmptyRectangle::new),
    W_WING(44, In.TEACHING, WWing::new),
    XYZ_WING(44, In.BOTH, g -> new Wing(g, 3)),
    UNIQUE_RECTANGLE(45, In.BOTH, UniqueRectangle::withLoops),
    UNIQUE_LOOP(46, In.BOTH, UNIQUE_RECTANGLE),
    HIDDEN_RECTANGLE(47, In.TEACHING, UniqueRectangle::hidden),
    SIMPLE_COLORS(48, In.TEACHING, SimpleColors::new),
    FINNED_SWORDFISH(49, In.TEACHING, g -> new FinnedFish(g, 3)),
    NAKED_QUAD(50, In.BOTH, g -> new NakedSubset(g, 4)),
    JELLYFISH(52, In.BOTH, g -> new Fish(g, 4)),
    HIDDEN_QUAD(54, In.BOTH, g -> HiddenSubset.plain(g, 4)),
    FINNED_JELLYFISH(55, In.TEACHING, g -> new FinnedFish(g, 4)),
    BUG(56, In.BOTH, BivalueGrave::new),
    X_CHAIN(57, In.TEACHING, AlternatingChain::ofOneDigit),
    XY_CHAIN(58, In.TEACHING, AlternatingChain::ofPairs),
    SUE_DE_COQ(60, In.TEACHING, SueDeCoq::new),
    AIC(61, In.TEACHING, AlternatingChain::any),
    ALS_XZ(62, In.TEACHING, AlsXz::new),
    ALIGNED_PAIR_EXCLUSION(62, In.BOTH, AlignedExclusion::pairs),
    X_CYCLE(65, In.BOTH, SimpleChains::new),
    Y_CYCLE(65, In.BOTH, X_CYCLE),
    FORCING_X_CHAIN(66, In.BOTH, X_CYCLE),
    CYCLE(70, In.BOTH, X_CYCLE),
    FORCING_CHAIN(70, In.BOTH, X_CYCLE),
    ALIGNED_TRIPLE_EXCLUSION(75, In.BOTH, AlignedExclusion::triples),
    NISHIO(75, In.BOTH, Nishio::new),
    CELL_FORCING_CHAIN(80, In.BOTH, MultipleChains::new),
    REGION_FORCING_CHAIN(80, In.BOTH, CELL_FORCING_CHAIN),
    DYNAMIC_FORCING_CHAIN(85, In.BOTH, DynamicChains::plain),
    DYNAMIC_FORCING_CHAIN_PLUS(90, In.BOTH, DynamicChains::plus),
    NESTED_FORCING_CHAIN(95, In.BOTH, NestedChains::new);

    private enum In {
        SCALE,
        TEACHING,
        BOTH
    }

    private final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');
    private final int tenths;
    private final In orders;
    private final @Nullable Technique leader;

    @SuppressWarnings("ImmutableEnumChecker") // Constructors and lambdas that capture nothing.
    private final Function<LayoutTables, Finder> finder;

    Technique(int tenths, In orders, Function<LayoutTables, Finder> finder) {
        this.tenths = tenths;
        this.orders = orders;
        this.finder = finder;
        leader = null;
    }

    Technique(int tenths, In orders, Technique leader) {
        this.tenths = tenths;
        this.orders = orders;
        this.leader = leader;
        finder = leader.finder;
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
        return orders != (order == Order.SCALE ? In.TEACHING : In.SCALE);
    }

    Technique leader() {
        return leader == null ? this : leader;
    }

    Finder newFinder(LayoutTables tables) {
        return finder.apply(tables);
    }

    /** The name used in flags and records. */
    @Override
    public String toString() {
        return word;
    }
}
