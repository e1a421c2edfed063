package dev.ninefold.explain;

import dev.ninefold.grid.House;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The arguments of the techniques that a player follows link by link. */
final class ChainProse {
    private final Step step;
    private final Wording words;
    private final StepPremises grounds;

    ChainProse(Step step, Wording words) {
        this.step = step;
        this.words = words;
        grounds = new StepPremises(words.position());
    }

    static List<Chain.Fact> facts(Chain chain) {
        return Stream.concat(
                        Stream.of(chain.assumption()), chain.links().stream().map(Chain.Link::effect))
                .toList();
    }

    /** A single chain from its first strong link to its last. It runs from a false candidate to a true one. */
    static Chain core(Step step) {
        List<Chain.Link> links = step.pattern().chains().getFirst().links();
        int from = links.getFirst().effect().on() ? 0 : 1;
        int to = links.getLast().effect().on() ? links.size() : links.size() - 1;
        return new Chain(links.get(from).causes().getFirst(), links.subList(from, to));
    }

    private List<Candidate> path() {
        return facts(core(step)).stream().map(Chain.Fact::candidate).toList();
    }

    String turbot() {
        List<String> cells =
                path().stream().map(each -> words.cell(each.cell())).toList();
        List<House> houses = step.pattern().houses();
        return ("The %1$s of %2$s is in %4$s or %5$s, and that of %3$s is in %6$s or %7$s. As %5$s and %6$s see each other, "
                        + "they cannot both be %1$s, so %4$s or %7$s is. A cell that sees both cannot be %1$s.")
                .formatted(
                        words.digit(path().getFirst().digit()),
                        houses.get(0),
                        houses.get(1),
                        cells.get(0),
                        cells.get(1),
                        cells.get(2),
                        cells.get(3));
    }

    String wWing() {
        List<Candidate> path = path();
        return ("Both %1$s and %2$s are %3$s or %4$s. The %3$s of %5$s is in %6$s, which sees the first, or in %7$s, which "
                        + "sees the second. So one of the two is %4$s, and a cell that sees both cannot be %4$s.")
                .formatted(
                        words.cell(path.getFirst().cell()),
                        words.cell(path.getLast().cell()),
                        words.digit(path.get(1).digit()),
                        words.digit(path.getFirst().digit()),
                        step.pattern().houses().getFirst(),
                        words.cell(path.get(2).cell()),
                        words.cell(path.get(3).cell()));
    }

    String remotePair() {
        List<Integer> cells = Wording.cellsOf(path());
        return ("Each of %s is %s and sees the next, so the digits alternate. The two ends differ, and a cell that sees "
                        + "both can be neither digit.")
                .formatted(words.cells(cells), words.digits(words.union(cells), "or"));
    }

    String alternating() {
        Chain chain = core(step);
        Candidate first = chain.assumption().candidate();
        Candidate last = chain.conclusion().candidate();
        String ending = first.digit() == last.digit()
                ? "So %1$s is %2$s, and a cell that sees both cannot be %2$s."
                        .formatted(words.cells(Wording.cellsOf(List.of(first, last)), "or"), words.digit(first.digit()))
                : "So %s or %s, and a candidate that both would rule out must go."
                        .formatted(words.is(first), words.is(last));
        return follow(chain) + ". " + (first.equals(last) ? "So " + words.is(first) + " after all." : ending);
    }

    String cycle() {
        Chain chain = core(step);
        return ("%s, which again means that %s. The loop holds backwards too, so either %s, or %s. A candidate that "
                        + "both cases would rule out must go.")
                .formatted(follow(chain), words.fact(chain.assumption()), side(chain, true), side(chain, false));
    }

    private String side(Chain loop, boolean on) {
        return Wording.list(
                facts(loop).stream()
                        .filter(fact -> fact.on() == on)
                        .map(fact -> words.is(fact.candidate()))
                        .toList(),
                "and");
    }

    /** "If r1c1 is not 5, then r1c1 is 3, so the 3 of row 2 is in r2c7 (not r2c2)". */
    private String follow(Chain chain) {
        List<String> hops = new ArrayList<>();
        for (Chain.Link link : chain.links()) {
            if (!link.effect().on()) {
                continue;
            }
            Candidate off = link.causes().getFirst().candidate();
            Candidate on = link.effect().candidate();
            House house = grounds.of(link, Set.of()).getFirst().house();
            String instead = " (not " + (house == null ? words.digit(off.digit()) : words.cell(off.cell())) + ")";
            String hop = house == null
                    ? words.is(on)
                    : "the " + words.digit(on.digit()) + " of " + house + " is in " + words.cell(on.cell());
            if (hops.isEmpty()) {
                hops.add(house == null ? "it is " + words.digit(on.digit()) : hop);
            } else {
                hops.add(hop + instead);
            }
        }
        return "If " + words.fact(chain.assumption()) + ", then " + String.join(", so ", hops);
    }

    Explanation forcing() {
        List<Chain> chains = step.pattern().chains();
        Chain first = chains.getFirst();
        ChainProof proof = new ChainProof(words);
        String text;
        if (ChainProof.isContradiction(chains)) {
            Candidate both = first.conclusion().candidate();
            text = "If %s, then step by step %s must be %s and also cannot be."
                    .formatted(words.fact(first.assumption()), words.cell(both.cell()), words.digit(both.digit()));
        } else {
            text = proof.cases(chains, Set.of()) + " In each case it follows that " + words.fact(first.conclusion())
                    + ".";
        }
        return new Explanation(text, proof.of(chains));
    }
}
