package dev.ninefold.grid.internal.ruleset;

import dev.ninefold.grid.Variant;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.WholeGridRule;
import dev.ninefold.grid.internal.rule.group.Cage;
import dev.ninefold.grid.internal.rule.group.ClonedCells;
import dev.ninefold.grid.internal.rule.group.ExtraRegion;
import dev.ninefold.grid.internal.rule.group.Extremum;
import dev.ninefold.grid.internal.rule.group.Indexer;
import dev.ninefold.grid.internal.rule.group.Parity;
import dev.ninefold.grid.internal.rule.group.Quadruple;
import dev.ninefold.grid.internal.rule.line.BetweenLine;
import dev.ninefold.grid.internal.rule.line.DoubleArrow;
import dev.ninefold.grid.internal.rule.line.Nabner;
import dev.ninefold.grid.internal.rule.line.Palindrome;
import dev.ninefold.grid.internal.rule.line.RegionSumLine;
import dev.ninefold.grid.internal.rule.line.Renban;
import dev.ninefold.grid.internal.rule.line.SumArrow;
import dev.ninefold.grid.internal.rule.line.Thermometer;
import dev.ninefold.grid.internal.rule.line.ThreeClassLine;
import dev.ninefold.grid.internal.rule.line.Whisper;
import dev.ninefold.grid.internal.rule.line.Zipper;
import dev.ninefold.grid.internal.rule.outside.LittleKiller;
import dev.ninefold.grid.internal.rule.outside.Sandwich;
import dev.ninefold.grid.internal.rule.outside.Skyscraper;
import dev.ninefold.grid.internal.rule.outside.XSum;
import dev.ninefold.grid.internal.rule.pair.ChessMove;
import dev.ninefold.grid.internal.rule.pair.DifferenceDot;
import dev.ninefold.grid.internal.rule.pair.GreaterThan;
import dev.ninefold.grid.internal.rule.pair.RatioDot;
import dev.ninefold.grid.internal.rule.pair.RomanSum;
import dev.ninefold.grid.internal.rule.pair.UnmarkedPairs;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every rule, by the name that files and stored jobs hold. */
public final class RuleRegistry {
    private static final Map<String, RuleDefinition> RULES = new LinkedHashMap<>();

    private static final Map<Variant, WholeGridRule> OF_THE_WHOLE_GRID = Map.of(
            Variant.ANTI_KNIGHT, new ChessMove(2, 1),
            Variant.ANTI_KING, new ChessMove(1, 1),
            Variant.NON_CONSECUTIVE, UnmarkedPairs.NOT_CONSECUTIVE,
            Variant.NON_RATIO, UnmarkedPairs.NOT_IN_RATIO,
            Variant.NON_XV, UnmarkedPairs.NOT_X_OR_V);

    static {
        RULES.put("cage", new Cage());
        RULES.put("region", new ExtraRegion());
        RULES.put("clone", new ClonedCells());
        RULES.put("quad", new Quadruple());
        RULES.put("thermo", new Thermometer(false));
        RULES.put("slow-thermo", new Thermometer(true));
        RULES.put("arrow", new SumArrow());
        RULES.put("double-arrow", new DoubleArrow());
        RULES.put("whisper", new Whisper());
        RULES.put("renban", new Renban());
        RULES.put("nabner", new Nabner());
        RULES.put("palindrome", new Palindrome());
        RULES.put("between", new BetweenLine());
        RULES.put("region-sum", new RegionSumLine());
        RULES.put("entropic", new ThreeClassLine(ThreeClassLine.Classes.ENTROPIC));
        RULES.put("modular", new ThreeClassLine(ThreeClassLine.Classes.MODULAR));
        RULES.put("zipper", new Zipper());
        RULES.put("difference", new DifferenceDot());
        RULES.put("ratio", new RatioDot());
        RULES.put("xv", new RomanSum());
        RULES.put("greater", new GreaterThan());
        RULES.put("odd", new Parity(1));
        RULES.put("even", new Parity(0));
        RULES.put("minimum", new Extremum(false));
        RULES.put("maximum", new Extremum(true));
        RULES.put("row-index", new Indexer(Indexer.Target.ROW));
        RULES.put("column-index", new Indexer(Indexer.Target.COLUMN));
        RULES.put("box-index", new Indexer(Indexer.Target.PLACE_IN_BOX));
        RULES.put("little-killer", new LittleKiller());
        RULES.put("sandwich", new Sandwich());
        RULES.put("x-sum", new XSum());
        RULES.put("skyscraper", new Skyscraper());
    }

    private RuleRegistry() {}

    public static List<String> names() {
        return List.copyOf(RULES.keySet());
    }

    /** Throws {@link IllegalArgumentException} if no rule has that name. */
    public static RuleDefinition definition(String name) {
        RuleDefinition definition = RULES.get(name);
        if (definition == null) {
            throw new IllegalArgumentException("there is no rule called " + RuleText.quoted(name));
        }
        return definition;
    }

    /** What a variant demands beyond its houses, if anything. */
    public static Optional<WholeGridRule> wholeGrid(Variant variant) {
        return Optional.ofNullable(OF_THE_WHOLE_GRID.get(variant));
    }
}
