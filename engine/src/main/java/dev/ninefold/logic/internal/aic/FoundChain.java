package dev.ninefold.logic.internal.aic;

import dev.ninefold.logic.Chain;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.state.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A chain of {@link StrongLinks}, and all that it proves. Whatever would set off its first link and is ruled out by its
 * last is false. If the last leads to the first, it is a loop, and that holds for any two of its links.
 */
final class FoundChain {

    private final StrongLinks links;
    private final LinkEnds ends;
    private final int[] chain;
    private final int last;
    private final boolean loop;
    private final long[] eliminated;

    FoundChain(StrongLinks links, int[] chain) {
        this.links = links;
        this.chain = chain;
        ends = new LinkEnds(links);
        last = chain.length - 1;
        loop = last > 0 && links.leadsTo(chain[last], chain[0]);
        long[] starts = ends.none();
        long[] ruledOut = ends.none();
        for (int i = 0; i <= (loop ? last : 0); i++) {
            Bits.addAll(starts, settingOff(i));
            Bits.addAll(ruledOut, links.ruledOut.get(chain[last - i]));
        }
        Arrays.setAll(starts, w -> starts[w] & ruledOut[w]);
        eliminated = starts;
    }

    /** What would make a link pass the chain on. A set does so whichever of its other digits it loses. */
    private long[] settingOff(int i) {
        long[] trigger = ends.trigger(chain[i]);
        int only = Bits.onlyMember(trigger);
        long[] nodes =
                only >= 0 ? links.conflicting(only, ends.none()) : links.conflictingWithAll(trigger, ends.none());
        if (links.isOfSet(chain[i]) && last > 0) {
            Bits.addAll(nodes, ends.takingAnyDigit(ends.bodyWithout(chain[i], passedOn(i))));
        }
        return nodes;
    }

    /** The nodes by which a link rules out the next one's trigger. */
    private long[] passedOn(int i) {
        return ends.turnedOn(chain[i], ends.trigger(chain[(i + 1) % chain.length]));
    }

    private long[] on(int i) {
        return loop || i < last ? passedOn(i) : ends.turnedOn(chain[i], eliminated);
    }

    private long[] off(int i) {
        long[] off = ends.trigger(chain[i]);
        if (i == 0 && !loop && last > 0 && links.isOfSet(chain[0])) {
            long[] reached = links.conflictingWithAll(off, ends.none());
            Arrays.setAll(reached, w -> eliminated[w] & ~reached[w]);
            Bits.addAll(off, ends.rulingOut(ends.bodyWithout(chain[0], passedOn(0)), reached));
        }
        return off;
    }

    void describe(StepBuilder step) {
        ends.eliminate(eliminated, step);
        IntStream.of(chain).filter(links::isOfSet).forEach(link -> ends.addGroup(link, step));
        step.chains(() -> List.of(trace()));
        step.rules(this::rulesAtTheEnds);
    }

    private Chain trace() {
        List<Chain.Link> traced = new ArrayList<>();
        for (int i = 0; i <= last; i++) {
            traced.add(ends.strong(chain[i], off(i), on(i)));
            if (loop || i < last) {
                traced.add(ends.weak(on(i), ends.trigger(chain[(i + 1) % chain.length])));
            }
        }
        return new Chain(traced.getFirst().causes().getFirst(), traced);
    }

    private List<RuleUse> rulesAtTheEnds() {
        return IntStream.rangeClosed(0, loop ? last : 0)
                .flatMap(i -> IntStream.of(Bits.onlyMember(ends.trigger(chain[i])), Bits.onlyMember(on(last - i))))
                .filter(end -> end >= 0 && links.graph.tables.hasRules())
                .boxed()
                .flatMap(end -> Bits.members(eliminated).mapToObj(node -> links.graph.ruleBetween(end, node)))
                .flatMap(Optional::stream)
                .toList();
    }
}
