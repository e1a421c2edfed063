package dev.ninefold.logic.internal.rule;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.join;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.RuleEffects;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.part.RuleTables;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.RuleConflicts;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A candidate goes if every place of some digit in a house rules it out, and at least one does so through a rule. */
public record RulePointing(Technique technique) implements TechniqueDefinition {

    /** With more places than this, only the rules that make cells peers are followed. */
    private static final int MOST_PLACES = 3;

    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return Stream.concat(
                premises.ofPlaces(step.pattern().houses(), step.pattern().digits()), premises.ofRules(step));
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        Step.Pattern pattern = step.pattern();
        int digit = pattern.digits().getFirst();
        Sentence consequence = inOneCage(pattern, words)
                .map(ways -> format(
                        "So {} has its {} there, and its blank cells can only be {}",
                        words.rules(pattern.rules()),
                        words.digit(digit),
                        ways))
                .orElseGet(() -> placeByPlace(step, words));
        return Explanation.of(format(
                        "The {} of {} is in {}. {}.",
                        words.digit(digit),
                        pattern.houses().getFirst().phrase(),
                        words.cells(pattern.cells(), "or"),
                        consequence))
                .pointingAt(pattern.houses());
    }

    private static Sentence placeByPlace(Step step, Wording words) {
        List<RuleUse> rules = step.pattern().rules();
        List<Sentence> cases = new ArrayList<>();
        for (int place : step.pattern().cells()) {
            List<Sentence> effects = RuleEffects.of(
                    new Candidate(place, step.pattern().digits().getFirst()), step.eliminations(), rules, words);
            if (!effects.isEmpty()) {
                cases.add(format("If it is in {}, {}", words.cell(place), list(effects, "and")));
            }
        }
        Sentence all = format(step.pattern().cells().size() == 2 ? "both places" : "all those places");
        return cases.isEmpty()
                ? format("A cell that sees {}, given {}, cannot have it", all, words.rules(rules))
                : format("{}. A candidate that {} would rule out must go", join(". ", cases), all);
    }

    /** The combinations with the digit, if all its places lie in one cage and the step uses no other rule. */
    private static Optional<Sentence> inOneCage(Step.Pattern pattern, Wording words) {
        RuleUse use = pattern.rules().getFirst();
        RuleTables tables = LayoutTables.of(words.layout()).rules();
        return tables.partsAt(pattern.cells().getFirst())
                .filter(part -> pattern.rules().size() == 1
                        && part.use().equals(use)
                        && use.cells().containsAll(pattern.cells()))
                .findFirst()
                .flatMap(part -> CageCombinations.inWords(
                        part, words, 1 << (pattern.digits().getFirst() - 1)));
    }

    @Override
    public String idea() {
        return "wherever a digit goes in one house, a rule carries it to the same conclusion";
    }

    @Override
    public String name() {
        return "pointing through a rule";
    }

    @Override
    public String nameWithArticle() {
        return "a pointing digit";
    }

    private final class Search implements Finder {
        private final LayoutTables tables;
        private final RuleConflicts conflicts;
        private final IntList places = new IntList();

        /** Each is {@code cell << 5 | digit}. */
        private final IntList targets = new IntList();

        /** The work on the digit in hand. */
        private int lookUps;

        Search(LayoutTables tables) {
            this.tables = tables;
            conflicts = new RuleConflicts(tables);
        }

        @Override
        public Finder withoutTables() {
            return new Search(tables);
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            conflicts.update(state, out);
            for (int house = 0; house < tables.houseCount; house++) {
                for (int rest = state.missing[house] & ~state.hiddenSingles[house]; rest != 0; rest &= rest - 1) {
                    int digit = Bits.lowest(rest);
                    findTargets(state, house, digit);
                    if (!out.spend(lookUps)) {
                        return;
                    }
                    if (targets.size() > 0 && report(state, house, digit, out)) {
                        return;
                    }
                }
            }
        }

        private void findTargets(CandidateState state, int house, int digit) {
            places.clear();
            targets.clear();
            lookUps = 1;
            for (int rest = state.places(house, digit); rest != 0; rest &= rest - 1) {
                places.add(tables.cellsOf[house][Bits.lowest(rest)]);
            }
            for (int i = 0; i < places.size(); i++) {
                int place = places.get(i);
                for (int peer : tables.rules().otherPeers[place]) {
                    tryTarget(state, peer, 1 << digit, digit);
                }
                if (places.size() <= MOST_PLACES) {
                    conflicts.forEach(
                            place,
                            digit,
                            (cell, digits) -> tryTarget(
                                    state, cell, digits & ~(tables.sees(place, cell) ? 1 << digit : 0), digit));
                }
            }
        }

        private void tryTarget(CandidateState state, int cell, int digits, int digit) {
            for (int rest = digits & state.candidates[cell]; rest != 0; rest &= rest - 1) {
                int own = Bits.lowest(rest);
                boolean always = true;
                for (int i = 0; always && i < places.size(); i++) {
                    int place = places.get(i);
                    lookUps += tables.rules().partsOf[place].length;
                    always = isPlain(place, digit, cell, own)
                            || (places.size() <= MOST_PLACES && conflicts.between(place, digit, cell, own) != null);
                }
                if (always) {
                    targets.add(cell << 5 | own);
                }
            }
        }

        private boolean isPlain(int place, int digit, int cell, int own) {
            return place == cell ? own != digit : own == digit && tables.sees(place, cell);
        }

        private boolean report(CandidateState state, int house, int digit, StepCollector out) {
            StepBuilder step = out.newStep();
            step.house(house);
            step.cells(house, state.places(house, digit));
            step.digits(1 << digit);
            int[] from = places.toArray();
            int[] to = targets.toArray();
            for (int target : to) {
                step.eliminate(target >> 5, 1 << (target & 31));
            }
            step.rules(() -> rulesUsed(from, digit, to));
            return out.report(technique);
        }

        private List<RuleUse> rulesUsed(int[] from, int digit, int[] to) {
            List<RuleUse> used = new ArrayList<>();
            for (int place : from) {
                for (int target : to) {
                    if (isPlain(place, digit, target >> 5, target & 31)) {
                        tables.rules().keepingApart(place, target >> 5).ifPresent(used::add);
                    } else {
                        used.add(Objects.requireNonNull(conflicts.between(place, digit, target >> 5, target & 31))
                                .use());
                    }
                }
            }
            return used;
        }
    }
}
