package dev.ninefold.explain;

import dev.ninefold.grid.House;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns one step into {@link Advice}. */
final class StepExplainer {
    /** A longer list of cells or houses no longer tells a player where to look. */
    private static final int MOST_NAMED = 8;

    private final Step step;
    private final Step.Pattern pattern;
    private final Family family;
    private final Wording words;
    private final ExactlyOne.Table table;

    StepExplainer(Step step, Wording words) {
        this.step = step;
        this.words = words;
        pattern = step.pattern();
        family = Family.of(step.technique());
        table = ExactlyOne.Table.of(words.layout());
    }

    Advice advice() {
        PatternProse patterns = new PatternProse(step, words);
        ChainProse chains = new ChainProse(step, words);
        Explanation argument = switch (family) {
            case FULL_HOUSE, HIDDEN_SINGLE, NAKED_SINGLE -> new Explanation(patterns.single());
            case LOCKED -> new Explanation(patterns.locked());
            case NAKED_SUBSET -> new Explanation(patterns.nakedSubset());
            case HIDDEN_SUBSET -> new Explanation(patterns.hiddenSubset());
            case FISH -> new Explanation(patterns.fish());
            case EMPTY_RECTANGLE -> new Explanation(patterns.emptyRectangle());
            case COLORS -> new Explanation(patterns.colors());
            case WING -> new Explanation(patterns.wing());
            case SUE_DE_COQ -> new Explanation(patterns.sueDeCoq());
            case ALS -> new Explanation(patterns.almostLockedSets());
            case RECTANGLE -> new Explanation(new UniquenessProse(step, words).rectangle());
            case HIDDEN_RECTANGLE -> new Explanation(new UniquenessProse(step, words).hiddenRectangle());
            case GRAVE -> new Explanation(new UniquenessProse(step, words).grave());
            case EXCLUSION -> new ExclusionProse(step, words).argument();
            case TURBOT -> new Explanation(chains.turbot());
            case W_WING -> new Explanation(chains.wWing());
            case REMOTE_PAIR -> new Explanation(chains.remotePair());
            case ALTERNATING -> new Explanation(chains.alternating());
            case CYCLE -> new Explanation(chains.cycle());
            case FORCING -> chains.forcing();
        };
        boolean saysItAll = family.compareTo(Family.NAKED_SINGLE) <= 0;
        String what = what();
        return new Advice(
                step,
                cue(),
                saysItAll ? argument.text() : argument.text() + " " + what,
                what,
                argument.proof(),
                family == Family.COLORS || pattern.chains().isEmpty() ? "" : new EurekaNotation(words).of(step),
                candidates(),
                links(),
                cleared());
    }

    /** "Place 5 in r1c1." or "Remove 3 and 5 from r1c1; 5 from r1c2 and r1c3." */
    private String what() {
        if (!step.placements().isEmpty()) {
            Candidate placed = step.placements().getFirst();
            return "Place " + words.digit(placed.digit()) + " in " + words.cell(placed.cell()) + ".";
        }
        Map<Integer, Integer> lostByCell = new LinkedHashMap<>();
        step.eliminations().forEach(each -> lostByCell.merge(each.cell(), 1 << (each.digit() - 1), Integer::sum));
        Map<Integer, List<Integer>> cellsByLoss = new LinkedHashMap<>();
        lostByCell.forEach((cell, lost) ->
                cellsByLoss.computeIfAbsent(lost, _ -> new ArrayList<>()).add(cell));
        return cellsByLoss.entrySet().stream()
                .map(each -> words.digits(each.getKey(), "and") + " from " + words.cells(each.getValue()))
                .collect(Collectors.joining("; ", "Remove ", "."));
    }

    private Cue cue() {
        List<Integer> filled = Wording.cellsOf(step.placements());
        List<Integer> narrowed = Wording.cellsOf(step.eliminations());
        List<Integer> cells = pattern.cells();
        List<House> scene = scene();
        String name = TechniqueNames.inSentence(step.technique());
        String place = scene.isEmpty() ? inCells(cells) : " in " + words.houses(scene);
        String text = filled.isEmpty()
                ? "Turn to %s, and look for %s%s that takes candidates from %s."
                        .formatted(words.cells(narrowed), name, place, narrowed.size() == 1 ? "it" : "them")
                : "Turn to %s, and look for %s%s."
                        .formatted(words.cells(filled), name, family == Family.NAKED_SINGLE ? "" : place);
        return new Cue(
                step.technique(),
                step.rating(),
                TechniqueNames.title(step.technique()) + (pattern.type() == 0 ? "" : ", type " + pattern.type()),
                text,
                "Look at " + words.houses(scene.isEmpty() ? List.of(boxOf(cells.getFirst())) : scene) + ".",
                "Look for " + name + inCells(cells) + ": " + family.idea() + ".",
                cells,
                pattern.houses(),
                filled,
                narrowed);
    }

    private String inCells(List<Integer> cells) {
        return cells.size() > MOST_NAMED ? " starting in " + words.cell(cells.getFirst()) : " in " + words.cells(cells);
    }

    /** The houses in which the pattern shows, if it is a matter of houses. */
    private List<House> scene() {
        List<House> houses = pattern.houses();
        return switch (family) {
            case FULL_HOUSE, HIDDEN_SINGLE, LOCKED, NAKED_SUBSET, HIDDEN_SUBSET -> houses.subList(0, 1);
            case FISH -> houses.subList(0, houses.size() / 2);
            case TURBOT, EMPTY_RECTANGLE, SUE_DE_COQ, ALS -> houses.subList(0, 2);
            default -> List.of();
        };
    }

    private House boxOf(int cell) {
        List<House> houses = table.housesOf(cell);
        return houses.stream()
                .filter(house -> house.kind() == House.Kind.BOX)
                .findFirst()
                .orElse(houses.getFirst());
    }

    private List<Candidate> candidates() {
        if (!pattern.chains().isEmpty()) {
            return pattern.chains().stream()
                    .flatMap(chain -> ChainProse.facts(chain).stream())
                    .map(Chain.Fact::candidate)
                    .distinct()
                    .toList();
        }
        boolean onlyItsDigits = switch (family) {
            case EXCLUSION -> false;
            case RECTANGLE, GRAVE -> pattern.type() != 3;
            default -> true;
        };
        return pattern.cells().stream()
                .flatMap(cell -> words.candidates(cell).stream())
                .filter(candidate -> !onlyItsDigits || pattern.digits().contains(candidate.digit()))
                .toList();
    }

    private List<Advice.Link> links() {
        // Every link between two colors is a conjugate pair, whichever way it is read.
        return pattern.chains().stream()
                .flatMap(chain -> chain.links().stream())
                .flatMap(link -> link.causes().stream()
                        .map(cause -> new Advice.Link(
                                cause.candidate(),
                                link.effect().candidate(),
                                link.effect().on() || family == Family.COLORS)))
                .distinct()
                .toList();
    }

    private List<Candidate> cleared() {
        return step.placements().stream()
                .flatMap(placed -> IntStream.of(words.layout().peers(placed.cell()))
                        .mapToObj(peer -> new Candidate(peer, placed.digit())))
                .filter(candidate -> ExactlyOne.isOpen(candidate, words.position()))
                .toList();
    }
}
