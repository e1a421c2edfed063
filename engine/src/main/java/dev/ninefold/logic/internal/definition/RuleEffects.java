package dev.ninefold.logic.internal.definition;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.internal.part.RulePart;
import dev.ninefold.logic.internal.part.RuleTables;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Says what a candidate, if it were true, would do to some others through a puzzle's rules. */
public final class RuleEffects {
    /** If a cell keeps more digits than this, it is shorter to say which it loses. */
    private static final int MOST_KEPT = 3;

    private RuleEffects() {}

    /**
     * One clause for each of some rules that reaches a target which the candidate does not simply see: "the white dot
     * between r1c1 and r1c2 leaves r1c2 only 3".
     */
    public static List<Sentence> of(Candidate tried, List<Candidate> targets, List<RuleUse> rules, Wording words) {
        List<Sentence> clauses = new ArrayList<>();
        RuleTables tables = LayoutTables.of(words.layout()).rules();
        for (int index : tables.partsOf[tried.cell()]) {
            RulePart part = tables.parts[index];
            List<Sentence> effects = rules.contains(part.use()) ? effects(part, tried, targets, words) : List.of();
            if (!effects.isEmpty()) {
                clauses.add(format("the {} {}", words.rule(part.use()), list(effects, "and")));
            }
        }
        return clauses;
    }

    private static List<Sentence> effects(RulePart part, Candidate tried, List<Candidate> targets, Wording words) {
        int[] left = part.narrowed(masksWith(part, tried, words));
        Map<Integer, Integer> lost = new LinkedHashMap<>();
        for (Candidate target : targets) {
            int spot = part.spotOf(target.cell());
            if (spot >= 0
                    && !StepPremises.conflict(tried, target, words.layout())
                    && (!has(left[spot], target)
                            || !has(part.narrowed(masksWith(part, target, words))[part.spotOf(tried.cell())], tried))) {
                lost.merge(target.cell(), 1 << (target.digit() - 1), (a, b) -> a | b);
            }
        }
        return lost.entrySet().stream()
                .map(each -> {
                    int kept = left[part.spotOf(each.getKey())] & ~each.getValue();
                    return kept != 0 && Integer.bitCount(kept) <= MOST_KEPT
                            ? format("leaves {} only {}", words.cell(each.getKey()), words.digits(kept, "or"))
                            : format("takes {} from {}", words.digits(each.getValue()), words.cell(each.getKey()));
                })
                .toList();
    }

    private static boolean has(int mask, Candidate candidate) {
        return (mask >> (candidate.digit() - 1) & 1) != 0;
    }

    /** What is possible in each cell of a part once a candidate is placed and has left its peers. */
    public static int[] masksWith(RulePart part, Candidate placed, Wording words) {
        int digit = 1 << (placed.digit() - 1);
        return Arrays.stream(part.cells)
                .map(cell -> cell == placed.cell()
                        ? digit
                        : words.position().possible(cell) & ~(words.layout().sees(placed.cell(), cell) ? digit : 0))
                .toArray();
    }
}
