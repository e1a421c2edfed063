package dev.ninefold.logic.internal.rule;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.join;

import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.ExactlyOne;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.RuleEffects;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.part.RulePart;
import dev.ninefold.logic.internal.part.RuleTables;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A candidate goes if what it rules out at once, among its peers and through one of its rules, leaves no way to keep
 * that rule or another that shares a cell with it. So three cells of a house that black dots join have no 3 or 6.
 */
public record RuleClash(Technique technique) implements TechniqueDefinition {

    private static final int MOST_NAMED = 3;

    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofRules(step);
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        Candidate tried = step.eliminations().getFirst();
        Position position = words.position();
        RuleTables tables = LayoutTables.of(words.layout()).rules();
        RulePart first = tables.partOf(step.pattern().rules().getFirst());
        RulePart second = tables.partOf(step.pattern().rules().getLast());
        int[] left = first.narrowed(RuleEffects.masksWith(first, tried, words));
        List<Candidate> lost = new ArrayList<>();
        List<Integer> peers = new ArrayList<>();
        for (int cell : second.cells) {
            if (step.pattern().rules().size() > 1 && first.spotOf(cell) >= 0) {
                DigitMasks.digits(position.candidates(cell) & ~left[first.spotOf(cell)])
                        .forEach(digit -> lost.add(new Candidate(cell, digit)));
            }
            boolean narrowed = lost.stream().anyMatch(gone -> gone.cell() == cell && gone.digit() != tried.digit());
            if (!narrowed
                    && words.layout().sees(cell, tried.cell())
                    && ExactlyOne.isOpen(new Candidate(cell, tried.digit()), position)) {
                peers.add(cell);
            }
        }
        List<Sentence> effects = new ArrayList<>(RuleEffects.of(tried, lost, List.of(first.use()), words));
        if (!peers.isEmpty()) {
            effects.add(format(
                    "{} cannot be {}",
                    peers.size() > MOST_NAMED ? format("the cells that see it") : words.cells(peers),
                    words.digit(tried.digit())));
        }
        return Explanation.of(format(
                        effects.isEmpty()
                                ? "If {0}, the {2} cannot be kept."
                                : "If {0}, {1}. Then the {2} cannot be kept.",
                        words.is(tried),
                        join(", and ", effects),
                        words.rule(second.use())))
                .with(Explanation.Trait.USES_EVERY_CANDIDATE)
                .with(Explanation.Trait.LIES_ON_ITS_RULE);
    }

    @Override
    public String idea() {
        return "what one candidate takes from the cells around it would break a rule";
    }

    @Override
    public String name() {
        return "rule clash";
    }

    private final class Search implements Finder {
        private final LayoutTables tables;
        private final RuleTables rules;

        /** The masks of the first part, before and after a candidate is tried, and those of the second. */
        private final int[] before;

        private final int[] after;
        private final int[] others;

        Search(LayoutTables tables) {
            this.tables = tables;
            rules = tables.rules();
            before = new int[rules.longest];
            after = new int[rules.longest];
            others = new int[rules.longest];
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            for (RulePart part : rules.parts) {
                if (!part.isQuick() || (part.form == RulePart.Form.CAGE && !meetsAnother(state, part))) {
                    continue;
                }
                state.load(part, before);
                for (int spot = 0; spot < part.cells.length; spot++) {
                    for (int rest = state.candidates[part.cells[spot]]; rest != 0; rest &= rest - 1) {
                        if (!out.spend(part.cost()) || tryCandidate(state, part, spot, rest & -rest, out)) {
                            return;
                        }
                    }
                }
            }
        }

        private boolean meetsAnother(CandidateState state, RulePart part) {
            for (int cell : part.cells) {
                if (state.digit(cell) == 0 && rules.partsOf[cell].length > 1) {
                    return true;
                }
            }
            return false;
        }

        /** Returns whether to stop. */
        @SuppressWarnings("ReferenceEquality") // Each part is made once.
        private boolean tryCandidate(CandidateState state, RulePart part, int tried, int digit, StepCollector out) {
            for (int spot = 0; spot < part.cells.length; spot++) {
                after[spot] = before[spot] & ~(tables.sees(part.cells[tried], part.cells[spot]) ? digit : 0);
            }
            after[tried] = digit;
            if (part.narrow(after) == RulePart.FAILED) {
                return report(part.cells[tried], digit, List.of(part), out);
            }
            for (int spot = 0; spot < part.cells.length; spot++) {
                for (int i = 0;
                        spot != tried && after[spot] != before[spot] && i < rules.partsOf[part.cells[spot]].length;
                        i++) {
                    RulePart second = rules.parts[rules.partsOf[part.cells[spot]][i]];
                    if (second != part
                            && second.isQuick()
                            && out.spend(second.cost())
                            && fails(state, second, part, part.cells[tried], digit)) {
                        return report(part.cells[tried], digit, List.of(part, second), out);
                    }
                }
            }
            return false;
        }

        private boolean report(int cell, int digit, List<RulePart> parts, StepCollector out) {
            StepBuilder step = out.newStep();
            step.eliminate(cell, digit);
            parts.forEach(part -> Arrays.stream(part.cells).forEach(step::cell));
            step.rules(() -> parts.stream().map(RulePart::use).toList());
            return out.report(technique);
        }

        private boolean fails(CandidateState state, RulePart second, RulePart first, int tried, int digit) {
            for (int spot = 0; spot < second.cells.length; spot++) {
                int cell = second.cells[spot];
                int shared = first.spotOf(cell);
                others[spot] =
                        (shared >= 0 ? after[shared] : state.possible(cell)) & ~(tables.sees(tried, cell) ? digit : 0);
            }
            return second.narrow(others) == RulePart.FAILED;
        }
    }
}
