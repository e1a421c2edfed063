package dev.ninefold.logic.internal;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.aic.DeathBlossom;
import dev.ninefold.logic.internal.aic.InferenceChain;
import dev.ninefold.logic.internal.als.AlignedExclusion;
import dev.ninefold.logic.internal.als.AlsXz;
import dev.ninefold.logic.internal.als.SueDeCoq;
import dev.ninefold.logic.internal.basic.FullHouse;
import dev.ninefold.logic.internal.basic.HiddenSingle;
import dev.ninefold.logic.internal.basic.HiddenSubset;
import dev.ninefold.logic.internal.basic.LockedCandidates;
import dev.ninefold.logic.internal.basic.NakedSingle;
import dev.ninefold.logic.internal.basic.NakedSubset;
import dev.ninefold.logic.internal.chain.AlternatingChain;
import dev.ninefold.logic.internal.chain.Cycle;
import dev.ninefold.logic.internal.chain.DynamicForcingChain;
import dev.ninefold.logic.internal.chain.MultipleForcingChain;
import dev.ninefold.logic.internal.chain.NestedForcingChain;
import dev.ninefold.logic.internal.chain.Nishio;
import dev.ninefold.logic.internal.chain.RemotePair;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.fish.EmptyRectangle;
import dev.ninefold.logic.internal.fish.FinnedFish;
import dev.ninefold.logic.internal.fish.Fish;
import dev.ninefold.logic.internal.fish.FrankenFish;
import dev.ninefold.logic.internal.fish.MultiColors;
import dev.ninefold.logic.internal.fish.SimpleColors;
import dev.ninefold.logic.internal.fish.TurbotFish;
import dev.ninefold.logic.internal.graph.NestedAssumption;
import dev.ninefold.logic.internal.rule.BlockedCombination;
import dev.ninefold.logic.internal.rule.InniesAndOuties;
import dev.ninefold.logic.internal.rule.RequiredDigit;
import dev.ninefold.logic.internal.rule.RuleClash;
import dev.ninefold.logic.internal.rule.RuleNarrowing;
import dev.ninefold.logic.internal.rule.RulePointing;
import dev.ninefold.logic.internal.uniqueness.AvoidableRectangle;
import dev.ninefold.logic.internal.uniqueness.BivalueUniversalGrave;
import dev.ninefold.logic.internal.uniqueness.HiddenRectangle;
import dev.ninefold.logic.internal.uniqueness.UniqueRectangle;
import dev.ninefold.logic.internal.wing.WWing;
import dev.ninefold.logic.internal.wing.Wing;

/** The class that defines each {@link Technique}. */
public final class TechniqueRegistry {
    private TechniqueRegistry() {}

    public static TechniqueDefinition definitionOf(Technique technique) {
        return switch (technique) {
            case FULL_HOUSE -> new FullHouse(technique);
            case HIDDEN_SINGLE -> new HiddenSingle(technique);
            case NAKED_SINGLE, RULE_SINGLE -> new NakedSingle(technique);
            case POINTING, CLAIMING, DIRECT_POINTING, DIRECT_CLAIMING -> new LockedCandidates(technique);

            case RULE_LIMIT, RULE_CANDIDATES, CAGE_COMBINATION -> new RuleNarrowing(technique);
            case REQUIRED_DIGIT -> new RequiredDigit(technique);
            case RULE_CLASH -> new RuleClash(technique);
            case RULE_POINTING -> new RulePointing(technique);
            case BLOCKED_COMBINATION -> new BlockedCombination(technique);
            case INNIE, OUTIE, INNIES, OUTIES, INNIE_OUTIE_DIFFERENCE -> new InniesAndOuties(technique);
            case NAKED_PAIR -> new NakedSubset(technique, 2);
            case NAKED_TRIPLE -> new NakedSubset(technique, 3);
            case NAKED_QUAD -> new NakedSubset(technique, 4);
            case HIDDEN_PAIR, DIRECT_HIDDEN_PAIR -> new HiddenSubset(technique, 2);
            case HIDDEN_TRIPLE, DIRECT_HIDDEN_TRIPLE -> new HiddenSubset(technique, 3);
            case HIDDEN_QUAD -> new HiddenSubset(technique, 4);

            case X_WING -> new Fish(technique, 2);
            case SWORDFISH -> new Fish(technique, 3);
            case JELLYFISH -> new Fish(technique, 4);
            case FINNED_X_WING -> new FinnedFish(technique, 2);
            case FINNED_SWORDFISH -> new FinnedFish(technique, 3);
            case FINNED_JELLYFISH -> new FinnedFish(technique, 4);
            case SKYSCRAPER, TWO_STRING_KITE, TURBOT_FISH -> new TurbotFish(technique);
            case EMPTY_RECTANGLE -> new EmptyRectangle(technique);
            case SIMPLE_COLORS -> new SimpleColors(technique);

            case MULTI_COLORS -> new MultiColors(technique);
            case FRANKEN_FISH -> new FrankenFish(technique);
            case XY_WING -> new Wing(technique, 2);
            case XYZ_WING -> new Wing(technique, 3);
            case W_WING -> new WWing(technique);

            case UNIQUE_RECTANGLE, UNIQUE_LOOP -> new UniqueRectangle(technique);
            case HIDDEN_RECTANGLE -> new HiddenRectangle(technique);
            case AVOIDABLE_RECTANGLE -> new AvoidableRectangle(technique);
            case BUG -> new BivalueUniversalGrave(technique);

            case SUE_DE_COQ -> new SueDeCoq(technique);
            case ALS_XZ -> new AlsXz(technique);
            case ALIGNED_PAIR_EXCLUSION -> new AlignedExclusion(technique, 2);
            case ALIGNED_TRIPLE_EXCLUSION -> new AlignedExclusion(technique, 3);

            case REMOTE_PAIR -> new RemotePair(technique);
            case AIC, ALS_XY_WING, ALS_CHAIN -> new InferenceChain(technique);
            case DEATH_BLOSSOM -> new DeathBlossom(technique);
            case X_CHAIN, XY_CHAIN, FORCING_X_CHAIN, FORCING_CHAIN -> new AlternatingChain(technique);
            case X_CYCLE, Y_CYCLE, CYCLE -> new Cycle(technique);
            case NISHIO -> new Nishio(technique);
            case CELL_FORCING_CHAIN, REGION_FORCING_CHAIN -> new MultipleForcingChain(technique);
            case DYNAMIC_FORCING_CHAIN -> new DynamicForcingChain(technique, NestedAssumption.Strength.SINGLES);
            case DYNAMIC_FORCING_CHAIN_PLUS -> new DynamicForcingChain(technique, NestedAssumption.Strength.PATTERNS);
            case NESTED_FORCING_CHAIN -> new NestedForcingChain(technique);
        };
    }
}
