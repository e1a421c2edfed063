package dev.ninefold.logic.internal.definition;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.join;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a step whose argument is one chain that never forks. */
public final class SingleChain {
    private SingleChain() {}

    /** The chain from its first strong link to its last. It runs from a false candidate to a true one. */
    public static Chain core(Step step) {
        List<Chain.Link> links = step.pattern().chains().getFirst().links();
        int from = links.getFirst().effect().on() ? 0 : 1;
        int to = links.getLast().effect().on() ? links.size() : links.size() - 1;
        return new Chain(links.get(from).causes().getFirst(), links.subList(from, to));
    }

    /** A chain's assumption, and then the effect of each link. */
    public static List<Chain.Fact> facts(Chain chain) {
        return Stream.concat(
                        Stream.of(chain.assumption()), chain.links().stream().map(Chain.Link::effect))
                .toList();
    }

    /** The candidates along the {@link #core}. */
    public static List<Candidate> path(Step step) {
        return facts(core(step)).stream().map(Chain.Fact::candidate).toList();
    }

    /** "If r1c1 is not 5, then it is 3, so the 3 of row 2 is in r2c7 (not r2c2)". */
    public static Sentence follow(Chain chain, Wording words) {
        StepPremises premises = new StepPremises(words.position());
        List<Sentence> hops = new ArrayList<>();
        Sentence byRule = Sentence.EMPTY;
        for (Chain.Link link : chain.links()) {
            if (!link.effect().on()) {
                RuleUse rule = link.rule();
                byRule = rule == null ? Sentence.EMPTY : format(", by the {}", words.rule(rule));
                continue;
            }
            Candidate off = link.causes().getFirst().candidate();
            Candidate on = link.effect().candidate();
            House house = premises.setsBehind(link, Set.of()).getFirst().house();
            Sentence hop = house == null
                    ? words.is(on)
                    : format("the {} of {} is in {}", words.digit(on.digit()), house.phrase(), words.cell(on.cell()));
            if (hops.isEmpty()) {
                hops.add(house == null ? format("it is {}", words.digit(on.digit())) : hop);
            } else {
                hops.add(format(
                        "{} (not {}{})",
                        hop,
                        house == null ? words.digit(off.digit()) : words.cell(off.cell()),
                        byRule));
            }
        }
        return format("If {}, then {}", words.fact(chain.assumption()), join(", so ", hops));
    }
}
