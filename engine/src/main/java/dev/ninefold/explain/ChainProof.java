package dev.ninefold.explain;

import dev.ninefold.grid.House;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes forcing chains out in full, one deduction a line. A weak link gets no line: it is named where it is used. */
final class ChainProof {
    private static final String INDENT = "  ";

    private final Wording words;
    private final StepPremises grounds;
    private final List<String> lines = new ArrayList<>();

    ChainProof(Wording words) {
        this.words = words;
        grounds = new StepPremises(words.position());
    }

    /** Whether these are the two ways from one assumption to a candidate that is both true and false. */
    static boolean isContradiction(List<Chain> chains) {
        return chains.size() == 2
                && chains.getFirst().assumption().equals(chains.getLast().assumption());
    }

    /** The links of some chains from one assumption, each once. */
    static Collection<Chain.Link> merged(List<Chain> chains) {
        Map<Chain.Fact, Chain.Link> links = new LinkedHashMap<>();
        chains.forEach(chain -> chain.links().forEach(link -> links.putIfAbsent(link.effect(), link)));
        return links.values();
    }

    List<String> of(List<Chain> chains) {
        write(chains, Set.of(), "");
        return lines;
    }

    /** The sentence that says why the chains' assumptions cover every case. */
    String cases(List<Chain> chains, Set<Candidate> granted) {
        Candidate first = chains.getFirst().assumption().candidate();
        return grounds.split(chains, granted)
                .map(choice -> (choice.house() == null ? "The cell " : "The ") + left(choice, granted, "") + ".")
                .orElse("Either " + words.is(first) + " or it is not.");
    }

    /** "r1c1 is 3 or 5", or "5 of row 1 is in r1c1 or r1c2" after an article. */
    private String left(ExactlyOne choice, Set<Candidate> off, String article) {
        List<Candidate> open = choice.open(words.position(), off);
        Candidate first = open.getFirst();
        return choice.house() == null
                ? words.cell(first.cell()) + " is "
                        + words.digits(
                                DigitMasks.of(
                                        open.stream().map(Candidate::digit).toList()),
                                "or")
                : article + words.digit(first.digit()) + " of " + choice.house() + " is in "
                        + words.cells(Wording.cellsOf(open), "or");
    }

    private void write(List<Chain> chains, Set<Candidate> granted, String indent) {
        if (isContradiction(chains) || chains.size() == 1) {
            suppose(chains, granted, indent);
            lines.add(indent + INDENT + "That is a contradiction.");
            return;
        }
        if (!indent.isEmpty()) {
            lines.add(indent + cases(chains, granted));
        }
        chains.forEach(chain -> suppose(List.of(chain), granted, indent));
    }

    private void suppose(List<Chain> chains, Set<Candidate> granted, String outer) {
        lines.add(outer + "Suppose " + words.fact(chains.getFirst().assumption()) + ".");
        String indent = outer + INDENT;
        List<Chain.Fact> conclusions = chains.stream().map(Chain::conclusion).toList();
        Map<Chain.Fact, Candidate> ruledOutBy = new HashMap<>();
        for (Chain.Link link : merged(chains)) {
            String effect = words.fact(link.effect());
            if (link.reason() == Chain.Reason.NESTED) {
                lines.add(indent + "Then " + effect + ", by this argument" + because(link, link.causes(), ruledOutBy)
                        + ":");
                write(link.nested(), StepPremises.off(link, granted), indent + INDENT);
                continue;
            }
            List<ExactlyOne> choices = grounds.of(link, granted);
            if (!choices.isEmpty()) {
                lines.add(indent + "Then " + effect + reason(link, choices, granted)
                        + because(link, link.causes(), ruledOutBy) + ".");
                continue;
            }
            ruledOutBy.put(link.effect(), link.causes().getFirst().candidate());
            if (conclusions.contains(link.effect())) {
                lines.add(indent + "Then " + effect + because(link, List.of(link.effect()), ruledOutBy) + ".");
            }
        }
    }

    private String reason(Chain.Link link, List<ExactlyOne> choices, Set<Candidate> granted) {
        if (link.effect().on()) {
            House house = choices.getFirst().house();
            return house == null ? ", its last candidate" : ", the last place in " + house;
        }
        Set<Candidate> off = StepPremises.off(link, granted);
        return choices.stream()
                .map(choice -> left(choice, off, "the "))
                .collect(Collectors.joining(" and ", ", since ", ""));
    }

    /** " (r1c4 and r2c4 see the 5 in r2c5; r7c4 is 3)": why each of some candidates is false. */
    private String because(Chain.Link link, List<Chain.Fact> facts, Map<Chain.Fact, Candidate> ruledOutBy) {
        Set<String> reasons = new LinkedHashSet<>();
        Map<Candidate, List<Integer>> watchers = new LinkedHashMap<>();
        List<String> seen = new ArrayList<>();
        for (Chain.Fact fact : facts) {
            Candidate by = ruledOutBy.get(fact);
            int cell = fact.candidate().cell();
            if (by == null || by.cell() == cell) {
                reasons.add(by == null ? words.fact(fact) : words.is(by));
            } else if (cell == link.effect().candidate().cell()) {
                seen.add(placed(by));
            } else {
                watchers.computeIfAbsent(by, _ -> new ArrayList<>()).add(cell);
            }
        }
        watchers.forEach(
                (by, cells) -> reasons.add(words.cells(cells) + (cells.size() == 1 ? " sees " : " see ") + placed(by)));
        if (!seen.isEmpty()) {
            reasons.add(words.cell(link.effect().candidate().cell()) + " sees " + Wording.list(seen, "and"));
        }
        return reasons.isEmpty() ? "" : " (" + String.join("; ", reasons) + ")";
    }

    private String placed(Candidate candidate) {
        return "the " + words.digit(candidate.digit()) + " in " + words.cell(candidate.cell());
    }
}
