package dev.ninefold.logic.internal.definition;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.join;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.RuleUse;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes forcing chains out in full, one deduction a line. A weak link gets no line: it is named where it is used. */
public final class ChainProof {
    private static final String INDENT = "  ";

    private final Wording words;
    private final StepPremises premises;
    private final List<Sentence> lines = new ArrayList<>();

    public ChainProof(Wording words) {
        this.words = words;
        premises = new StepPremises(words.position());
    }

    /** Whether these are the two ways from one assumption to a candidate that is both true and false. */
    public static boolean isContradiction(List<Chain> chains) {
        return chains.size() == 2
                && chains.getFirst().assumption().equals(chains.getLast().assumption());
    }

    /** The links of some chains from one assumption, each once. */
    static Collection<Chain.Link> merged(List<Chain> chains) {
        Map<Chain.Fact, Chain.Link> links = new LinkedHashMap<>();
        chains.forEach(chain -> chain.links().forEach(link -> links.putIfAbsent(link.effect(), link)));
        return links.values();
    }

    public List<Sentence> of(List<Chain> chains) {
        write(chains, Set.of(), "");
        return lines;
    }

    /** The sentence that says why the chains' assumptions cover every case. */
    public Sentence cases(List<Chain> chains, Set<Candidate> assumedFalse) {
        Candidate first = chains.getFirst().assumption().candidate();
        return premises.setOfCases(chains, assumedFalse)
                .map(set -> format(set.house() == null ? "The cell {}." : "The {}.", remaining(set, assumedFalse)))
                .orElseGet(() -> format("Either {} or it is not.", words.is(first)));
    }

    /** "r1c1 is 3 or 5", or "5 of row 1 is in r1c1 or r1c2". */
    private Sentence remaining(ExactlyOne set, Set<Candidate> off) {
        List<Candidate> open = set.open(words.position(), off);
        Candidate first = open.getFirst();
        House house = set.house();
        return house == null
                ? format("{} is {}", words.cell(first.cell()), words.digits(Wording.digitsOf(open), "or"))
                : format(
                        "{} of {} is in {}",
                        words.digit(first.digit()),
                        house.phrase(),
                        words.cells(Wording.cellsOf(open), "or"));
    }

    private void write(List<Chain> chains, Set<Candidate> assumedFalse, String indent) {
        if (isContradiction(chains) || chains.size() == 1) {
            suppose(chains, assumedFalse, indent);
            addLine(indent + INDENT, "That is a contradiction.");
            return;
        }
        if (!indent.isEmpty()) {
            addLine(indent, "{}", cases(chains, assumedFalse));
        }
        chains.forEach(chain -> suppose(List.of(chain), assumedFalse, indent));
    }

    private void addLine(String indent, String template, Sentence... arguments) {
        lines.add(format(indent + template, arguments));
    }

    private void suppose(List<Chain> chains, Set<Candidate> assumedFalse, String outer) {
        addLine(outer, "Suppose {}.", words.fact(chains.getFirst().assumption()));
        String indent = outer + INDENT;
        List<Chain.Fact> conclusions = chains.stream().map(Chain::conclusion).toList();
        Map<Chain.Fact, Candidate> ruledOutBy = new HashMap<>();
        List<Chain.Link> links = List.copyOf(merged(chains));
        for (int i = 0; i < links.size(); i++) {
            Chain.Link link = links.get(i);
            RuleUse rule = link.rule();
            if (rule != null) {
                if (i == 0 || !rule.equals(links.get(i - 1).rule())) {
                    List<Chain.Link> run = links.stream()
                            .skip(i)
                            .takeWhile(each -> rule.equals(each.rule()))
                            .toList();
                    addRuleLine(rule, run, ruledOutBy, indent);
                }
                continue;
            }
            Sentence effect = words.fact(link.effect());
            if (link.reason() == Chain.Reason.NESTED) {
                addLine(indent, "Then {}, by this argument{}:", effect, because(link, link.causes(), ruledOutBy));
                write(link.nested(), StepPremises.falseAt(link, assumedFalse), indent + INDENT);
                continue;
            }
            List<ExactlyOne> sets = premises.setsBehind(link, assumedFalse);
            if (!sets.isEmpty()) {
                addLine(
                        indent,
                        "Then {}{}{}.",
                        effect,
                        reason(link, sets, assumedFalse),
                        because(link, link.causes(), ruledOutBy));
                continue;
            }
            ruledOutBy.put(link.effect(), link.causes().getFirst().candidate());
            if (conclusions.contains(link.effect())) {
                addLine(indent, "Then {}{}.", effect, because(link, List.of(link.effect()), ruledOutBy));
            }
        }
    }

    /** One line for all that a rule takes away in a run of links. */
    private void addRuleLine(RuleUse rule, List<Chain.Link> run, Map<Chain.Fact, Candidate> ruledOutBy, String indent) {
        List<Chain.Fact> effects = run.stream().map(Chain.Link::effect).toList();
        List<Chain.Fact> causes = run.stream()
                .flatMap(link -> link.causes().stream())
                .filter(cause -> !effects.contains(cause))
                .distinct()
                .toList();
        addLine(
                indent,
                "Then {}, by the {}{}.",
                list(facts(effects), "and"),
                words.rule(rule),
                because(run.getFirst(), causes, ruledOutBy));
    }

    /** "r1c1 is 5", "r1c2 is not 3 or 4": the facts of one cell and one kind together. */
    private List<Sentence> facts(List<Chain.Fact> facts) {
        Map<Chain.Fact, Integer> digits = new LinkedHashMap<>();
        for (Chain.Fact fact : facts) {
            Candidate candidate = fact.candidate();
            digits.merge(
                    new Chain.Fact(new Candidate(candidate.cell(), 0), fact.on()),
                    1 << (candidate.digit() - 1),
                    (a, b) -> a | b);
        }
        return digits.entrySet().stream()
                .map(each -> format(
                        each.getKey().on() ? "{} is {}" : "{} is not {}",
                        words.cell(each.getKey().candidate().cell()),
                        words.digits(each.getValue(), "or")))
                .toList();
    }

    private Sentence reason(Chain.Link link, List<ExactlyOne> sets, Set<Candidate> assumedFalse) {
        if (link.effect().on()) {
            House house = sets.getFirst().house();
            return house == null ? format(", its last candidate") : format(", the last place in {}", house.phrase());
        }
        Set<Candidate> off = StepPremises.falseAt(link, assumedFalse);
        List<Sentence> narrowed = sets.stream()
                .map(set -> format(set.house() == null ? "{}" : "the {}", remaining(set, off)))
                .toList();
        return format(", since {}", join(" and ", narrowed));
    }

    /** " (r1c4 and r2c4 see the 5 in r2c5; r7c4 is 3)": why each of some candidates is false. */
    private Sentence because(Chain.Link link, List<Chain.Fact> facts, Map<Chain.Fact, Candidate> ruledOutBy) {
        int ownCell = link.effect().candidate().cell();
        Set<Sentence> reasons = new LinkedHashSet<>();
        Map<Candidate, List<Integer>> cellsThatSee = new LinkedHashMap<>();
        List<Sentence> seenFromOwnCell = new ArrayList<>();
        // Rules take many digits from a cell at once.
        List<Chain.Fact> stated = new ArrayList<>();
        for (Chain.Fact fact : facts) {
            Candidate by = ruledOutBy.get(fact);
            int cell = fact.candidate().cell();
            if (by == null && words.layout().hasRules()) {
                stated.add(fact);
            } else if (by == null || by.cell() == cell) {
                reasons.add(by == null ? words.fact(fact) : words.is(by));
            } else if (cell == ownCell) {
                seenFromOwnCell.add(placed(by));
            } else {
                cellsThatSee.computeIfAbsent(by, _ -> new ArrayList<>()).add(cell);
            }
        }
        reasons.addAll(facts(stated));
        cellsThatSee.forEach((by, cells) ->
                reasons.add(format(cells.size() == 1 ? "{} sees {}" : "{} see {}", words.cells(cells), placed(by))));
        if (!seenFromOwnCell.isEmpty()) {
            reasons.add(format("{} sees {}", words.cell(ownCell), list(seenFromOwnCell, "and")));
        }
        return reasons.isEmpty() ? Sentence.EMPTY : format(" ({})", join("; ", reasons));
    }

    private Sentence placed(Candidate candidate) {
        return format("the {} in {}", words.digit(candidate.digit()), words.cell(candidate.cell()));
    }
}
