package dev.ninefold.explain.internal.prose;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.explain.Advice;
import dev.ninefold.explain.Cue;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.internal.TechniqueRegistry;
import dev.ninefold.logic.internal.definition.ExactlyOne;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.SingleChain;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Turns one step into {@link Advice}: its technique's explanation, with the conclusion, the cue and what to draw. */
final class StepExplainer {
    /** A longer list of cells or houses no longer tells a player where to look. */
    private static final int MOST_NAMED = 8;

    private final Step step;
    private final Step.Pattern pattern;
    private final Wording words;
    private final TechniqueDefinition definition;
    private final Explanation explanation;

    /** The rules that make peers of cells in the step which share no house. */
    private final List<RuleUse> peersByRule;

    StepExplainer(Step step, Wording words) {
        this.step = step;
        this.words = words;
        pattern = step.pattern();
        definition = TechniqueRegistry.definitionOf(step.technique());
        explanation = definition.explain(step, words);
        peersByRule = words.layout().hasRules() ? PeerRules.behind(step, pairsInSight(), words.layout()) : List.of();
    }

    /** The pairs of candidates whose seeing each other the argument may rest on. */
    private Stream<List<Candidate>> pairsInSight() {
        if (!explanation.proof().isEmpty()) {
            return links().stream().map(link -> List.of(link.from(), link.to()));
        }
        List<Candidate> own = candidates();
        return Stream.concat(step.eliminations().stream(), own.stream())
                .flatMap(one -> own.stream().map(other -> List.of(one, other)));
    }

    private Sentence peerNote() {
        return peersByRule.isEmpty()
                ? Sentence.EMPTY
                : format(" Cells also see each other by {}.", words.rules(peersByRule));
    }

    Advice advice() {
        Sentence conclusion = conclusion();
        Sentence text = explanation.has(Explanation.Trait.STATES_CONCLUSION)
                ? explanation.text()
                : format("{}{} {}", explanation.text(), peerNote(), conclusion);
        Advice.Sentences sentences = new Advice.Sentences(text, conclusion, explanation.proof(), explanation.eureka());
        return new Advice(step, cue(), sentences, candidates(), links(), cleared());
    }

    /** "Place 5 in r1c1." or "Remove 3 and 5 from r1c1; 5 from r1c2 and r1c3." */
    private Sentence conclusion() {
        if (!step.placements().isEmpty()) {
            Candidate placed = step.placements().getFirst();
            return format("Place {} in {}.", words.digit(placed.digit()), words.cell(placed.cell()));
        }
        return format("Remove {}.", words.digitsByCell(step.eliminations(), "from"));
    }

    private Cue cue() {
        List<Integer> filled = Wording.cellsOf(step.placements());
        List<Integer> narrowed = Wording.cellsOf(step.eliminations());
        List<Integer> cells = pattern.cells();
        List<House> houses = explanation.houses();
        Sentence name = format(definition.nameWithArticle());
        boolean onRule = explanation.has(Explanation.Trait.LIES_ON_ITS_RULE)
                && pattern.rules().getFirst() instanceof RuleUse.OfRule;
        Sentence area = onRule
                ? words.rules(pattern.rules())
                : words.houses(houses.isEmpty() ? List.of(boxOf(cells.getFirst())) : houses);
        Sentence place = houses.isEmpty() ? inCells(cells) : format(" in {}", area);
        // A naked single's pattern is the very cell that the player has been told to turn to.
        boolean placeIsPlain = houses.isEmpty() && explanation.has(Explanation.Trait.STATES_CONCLUSION);
        Sentence task;
        if (onRule) {
            task = format("work out what is left there by {}", area);
        } else if (filled.isEmpty()) {
            task = format(
                    "look for {}{} that takes candidates from {}",
                    name,
                    place,
                    format(narrowed.size() == 1 ? "it" : "them"));
        } else {
            task = format("look for {}{}", name, placeIsPlain ? Sentence.EMPTY : place);
        }
        Sentence text = format("Turn to {}, and {}.", words.cells(filled.isEmpty() ? narrowed : filled), task);
        Sentence where = format("Look at {}.", area);
        Sentence how = format("Look for {}{}: {}.", name, inCells(cells), format(definition.idea()));
        return new Cue(
                step.technique(),
                step.rating(),
                definition.title() + (pattern.type() == 0 ? "" : ", type " + pattern.type()),
                new Cue.Sentences(text, where, how),
                cells,
                pattern.houses(),
                Stream.concat(pattern.rules().stream(), peersByRule.stream())
                        .flatMap(rule -> rule.texts().stream())
                        .distinct()
                        .toList(),
                filled,
                narrowed);
    }

    private Sentence inCells(List<Integer> cells) {
        return cells.size() > MOST_NAMED
                ? format(" starting in {}", words.cell(cells.getFirst()))
                : format(" in {}", words.cells(cells));
    }

    private House boxOf(int cell) {
        List<House> houses = ExactlyOne.Index.of(words.layout()).housesOf(cell);
        return houses.stream()
                .filter(house -> house.kind() == House.Kind.BOX)
                .findFirst()
                .orElse(houses.getFirst());
    }

    private List<Candidate> candidates() {
        if (!pattern.chains().isEmpty()) {
            Stream<Candidate> linked = pattern.chains().stream()
                    .flatMap(chain -> SingleChain.facts(chain).stream())
                    .flatMap(fact -> fact.candidates().stream());
            Stream<Candidate> ofSets = explanation.has(Explanation.Trait.USES_EVERY_CANDIDATE)
                    ? pattern.groups().stream().flatMap(List::stream).flatMap(cell -> words.candidates(cell).stream())
                    : Stream.empty();
            return Stream.concat(linked, ofSets).distinct().toList();
        }
        boolean every = explanation.has(Explanation.Trait.USES_EVERY_CANDIDATE);
        return pattern.cells().stream()
                .flatMap(cell -> words.candidates(cell).stream())
                .filter(candidate -> every || pattern.digits().contains(candidate.digit()))
                .toList();
    }

    private List<Advice.Link> links() {
        Set<Advice.Link> arrows = new LinkedHashSet<>();
        for (Chain chain : pattern.chains()) {
            for (Chain.Link link : chain.links()) {
                for (Chain.Fact cause : link.causes()) {
                    for (List<Candidate> from : arrowEnds(cause)) {
                        arrowEnds(link.effect())
                                .forEach(to -> arrows.add(
                                        new Advice.Link(from, to, link.effect().on())));
                    }
                }
            }
        }
        return List.copyOf(arrows);
    }

    /** Each digit that a set holds has an arrow of its own. */
    private static List<List<Candidate>> arrowEnds(Chain.Fact fact) {
        List<Candidate> candidates = fact.candidates();
        return fact.isSingle() || Wording.cellsOf(candidates).size() == 1
                ? List.of(candidates)
                : Wording.byDigit(candidates);
    }

    private List<Candidate> cleared() {
        return step.placements().stream()
                .flatMap(placed -> StepPremises.inPeers(placed, words.layout()))
                .filter(candidate -> ExactlyOne.isOpen(candidate, words.position()))
                .toList();
    }
}
