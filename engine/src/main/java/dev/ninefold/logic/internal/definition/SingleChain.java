package dev.ninefold.logic.internal.definition;

import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Step;
import java.util.Iterator;
import java.util.List;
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

    /** The almost locked set behind each link of the {@link #core}, which is empty for any other kind of link. */
    static List<List<Integer>> sets(Step step) {
        Iterator<List<Integer>> groups = step.pattern().groups().iterator();
        return core(step).links().stream()
                .map(link -> link.reason() == Chain.Reason.ALMOST_LOCKED_SET ? groups.next() : List.<Integer>of())
                .toList();
    }
}
