package dev.ninefold.explain.internal.prose;

import dev.ninefold.grid.Layout;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.part.RuleTables;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.List;
import java.util.stream.Stream;

/** Finds the rules by which cells of a step see each other although they share no house. */
final class PeerRules {
    private PeerRules() {}

    /** Leaves out those that the step's own words account for. */
    static List<RuleUse> behind(Step step, Stream<List<Candidate>> pairs, Layout layout) {
        boolean ofOneRule = step.technique() == Technique.REQUIRED_DIGIT;
        if (step.technique().needsRules() && !ofOneRule) {
            return List.of();
        }
        RuleTables rules = LayoutTables.of(layout).rules();
        return pairs.filter(pair -> pair.getFirst().digit() == pair.getLast().digit())
                .map(pair -> pair.stream().map(Candidate::cell).sorted().toList())
                .distinct()
                .flatMap(cells -> rules.keepingApart(cells.getFirst(), cells.getLast()).stream())
                .filter(use -> !ofOneRule
                        || !use.texts().equals(step.pattern().rules().getFirst().texts()))
                .toList();
    }
}
