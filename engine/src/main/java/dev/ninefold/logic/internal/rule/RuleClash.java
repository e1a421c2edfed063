package dev.ninefold.logic.internal.rule;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.ExactlyOne;
import dev.ninefold.logic.internal.definition.Explanation;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Two rules that share a cell, taken together: a candidate goes if what it rules out at once, through one of them and
 * among its peers, leaves no way to keep the other. So three cells of a house that black dots join have no 3 or 6.
 */
public record RuleClash(Technique technique) implements TechniqueDefinition {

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
        int[] masks = PartSteps.masks(first, position, false);
        masks[first.spotOf(tried.cell())] = 1 << (tried.digit() - 1);
        int[] left = first.narrowed(masks);
        List<Sentence> effects = new ArrayList<>();
        List<Integer> peers = new ArrayList<>();
        for (int cell : second.cells) {
            int spot = first.spotOf(cell);
            if (cell != tried.cell() && spot >= 0 && left[spot] != masks[spot]) {
                effects.add(format("{} only {}", words.cell(cell), words.digits(left[spot], "or")));
            } else if (words.layout().sees(cell, tried.cell())
                    && ExactlyOne.isOpen(new Candidate(cell, tried.digit()), position)) {
                peers.add(cell);
            }
        }
        return Explanation.of(format(
                        "If {}, the {} leaves {}{}. Then the {} cannot be kept.",
                        words.is(tried),
                        words.rule(first.use()),
                        list(effects, "and"),
                        peers.isEmpty()
                                ? Sentence.EMPTY
                                : format(", and {} cannot be {}", words.cells(peers), words.digit(tried.digit())),
                        words.rule(second.use())))
                .with(Explanation.Trait.USES_EVERY_CANDIDATE)
                .with(Explanation.Trait.LIES_ON_ITS_RULE);
    }

    @Override
    public String idea() {
        return "what one candidate does under a rule would break another rule that meets it";
    }

    @Override
    public String name() {
        return "clash of two rules";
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
                if (!meetsAnother(state, part)) {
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
            System.arraycopy(before, 0, after, 0, part.cells.length);
            after[tried] = digit;
            if (part.narrow(after) == RulePart.FAILED) {
                return false;
            }
            for (int spot = 0; spot < part.cells.length; spot++) {
                for (int i = 0;
                        spot != tried && after[spot] != before[spot] && i < rules.partsOf[part.cells[spot]].length;
                        i++) {
                    RulePart second = rules.parts[rules.partsOf[part.cells[spot]][i]];
                    if (second != part
                            && out.spend(second.cost())
                            && fails(state, second, part, part.cells[tried], digit)) {
                        StepBuilder step = out.newStep();
                        step.eliminate(part.cells[tried], digit);
                        IntStream.concat(Arrays.stream(part.cells), Arrays.stream(second.cells))
                                .forEach(step::cell);
                        step.rules(() -> List.of(part.use(), second.use()));
                        return out.report(technique);
                    }
                }
            }
            return false;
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
