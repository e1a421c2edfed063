package dev.ninefold.logic.internal.definition;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.join;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Puts a {@link SingleChain} into words. */
public final class ChainWording {

    public static final String IDEA =
            "suppose that a candidate is false, and follow what is forced until another is true";

    private final Step step;
    private final Wording words;
    private final Chain chain;
    private final List<List<Integer>> sets;

    private ChainWording(Step step, Wording words) {
        this.step = step;
        this.words = words;
        chain = SingleChain.core(step);
        sets = SingleChain.sets(step);
    }

    /** For a chain of which one end is true. */
    public static Explanation ofOpenChain(Step step, Wording words) {
        ChainWording wording = new ChainWording(step, words);
        return Explanation.of(format("{}. {}", wording.follow(), wording.ending()))
                .withEureka(new EurekaNotation(step, words).ofSingleChain());
    }

    /** For a chain whose last candidate rules out its first. */
    public static Explanation ofLoop(Step step, Wording words) {
        return Explanation.of(new ChainWording(step, words).loop())
                .withEureka(new EurekaNotation(step, words).ofLoop());
    }

    /** "the set r1c1, r1c2 (1, 2, 4)". */
    public static Sentence set(List<Integer> cells, Wording words) {
        return format(
                "the set {} ({})",
                join(", ", cells.stream().map(words::cell).toList()),
                join(
                        ", ",
                        DigitMasks.digits(words.union(cells)).stream()
                                .map(words::digit)
                                .toList()));
    }

    /** "its 4 in r1c1 or r1c2", for each digit of a fact about a set. */
    public static Sentence held(Chain.Fact fact, Wording words) {
        return list(
                Wording.byDigit(fact.candidates()).stream()
                        .map(group -> format(
                                "its {} in {}",
                                words.digit(group.getFirst().digit()),
                                words.cells(Wording.cellsOf(group), "or")))
                        .toList(),
                "and");
    }

    private boolean hasSets() {
        return !step.pattern().groups().isEmpty();
    }

    /** "If r1c1 is not 5, then it is 3, so the 3 of row 2 is in r2c7 (not r2c2)". */
    private Sentence follow() {
        List<Sentence> hops = new ArrayList<>();
        for (int i = 0; i < chain.links().size(); i += 2) {
            hops.add(sets.get(i).isEmpty() ? plainHop(i) : setHop(i));
        }
        Sentence assumption = sets.getFirst().isEmpty()
                ? words.fact(chain.assumption())
                : format("{} lacks {}", set(sets.getFirst(), words), digits(chain.assumption()));
        return format(
                hasSets()
                        ? "A set with one digit more than it has cells can lack only one. If {}, then {}"
                        : "If {}, then {}",
                assumption,
                join(", so ", hops));
    }

    private Sentence plainHop(int index) {
        Chain.Link link = chain.links().get(index);
        Chain.Fact off = link.causes().getFirst();
        Chain.Fact on = link.effect();
        House house = new StepPremises(words.position())
                .setsBehind(link, Set.of())
                .getFirst()
                .house();
        if (house == null) {
            return index == 0
                    ? format("it is {}", digits(on))
                    : format("{} (not {}{})", words.fact(on), digits(off), ruleBefore(index));
        }
        Sentence hop = format("the {} of {} is in {}", digits(on), house.phrase(), cells(on));
        return index == 0 ? hop : format("{} (not {}{})", hop, cells(off), ruleBefore(index));
    }

    private Sentence setHop(int index) {
        Chain.Link link = chain.links().get(index);
        return index == 0
                ? format("it has {}", held(link.effect(), words))
                : format(
                        "{} lacks {}{} and has {}",
                        set(sets.get(index), words),
                        digits(link.causes().getFirst()),
                        ruleBefore(index).isEmpty() ? Sentence.EMPTY : format("{},", ruleBefore(index)),
                        held(link.effect(), words));
    }

    private Sentence ruleBefore(int index) {
        return byRuleOf(chain.links().get(index - 1));
    }

    private Sentence byRuleOf(Chain.Link weak) {
        RuleUse rule = weak.rule();
        return rule == null ? Sentence.EMPTY : format(", by the {}", words.rule(rule));
    }

    private Sentence digits(Chain.Fact fact) {
        return words.digits(Wording.digitsOf(fact.candidates()), "or");
    }

    private Sentence cells(Chain.Fact fact) {
        return words.cells(Wording.cellsOf(fact.candidates()), "or");
    }

    private Sentence isTrue(Chain.Fact fact) {
        return words.fact(new Chain.Fact(fact.candidates(), true));
    }

    private Sentence ending() {
        Chain.Fact first = chain.assumption();
        Chain.Fact last = chain.conclusion();
        Sentence byRules = throughRules(List.of(first, last));
        if (first.candidates().equals(last.candidates())) {
            return format("So {} after all.{}", isTrue(first), byRules);
        }
        List<Candidate> ends = Stream.concat(first.candidates().stream(), last.candidates().stream())
                .toList();
        if (byRules.isEmpty() && Integer.bitCount(Wording.digitsOf(ends)) == 1) {
            List<Integer> cells = Wording.cellsOf(ends);
            return format(
                    "So {0} is {1}, and a cell that sees {2} cannot be {1}.",
                    words.cells(cells, "or"), digits(first), format(cells.size() == 2 ? "both" : "them all"));
        }
        Sentence either = format(ends.size() == 2 ? "So {} or {}" : "So {}, or else {}", isTrue(first), isTrue(last));
        return byRules.isEmpty()
                ? format("{}, and a candidate that both would rule out must go.", either)
                : format("{}.{} A candidate that both would rule out must go.", either, byRules);
    }

    private Sentence loop() {
        return format(
                "{}, which again means that {}{}. The loop holds backwards too, so either {}, or {}.{}{} A candidate "
                        + "that both cases would rule out must go.",
                follow(),
                words.fact(chain.assumption()),
                byRuleOf(step.pattern().chains().getFirst().links().getLast()),
                side(true),
                side(false),
                hasSets() ? format(" Either way, a set holds its other digits.") : Sentence.EMPTY,
                throughRules(SingleChain.facts(chain)));
    }

    /** What is true together when the loop is read in one direction. */
    private Sentence side(boolean on) {
        return list(
                SingleChain.facts(chain).stream()
                        .filter(fact -> fact.on() == on)
                        .map(this::isTrue)
                        .toList(),
                "and");
    }

    /** " If r1c1 is 5, the cage at r1c1 leaves r1c2 only 3.", for each end that reaches a target through a rule. */
    private Sentence throughRules(List<Chain.Fact> ends) {
        List<RuleUse> rules = step.pattern().rules();
        List<Candidate> singles = ends.stream()
                .filter(end -> !rules.isEmpty())
                .flatMap(end -> Wording.byDigit(end.candidates()).stream())
                .filter(group -> group.size() == 1)
                .map(List::getFirst)
                .distinct()
                .toList();
        Sentence text = Sentence.EMPTY;
        for (Candidate end : singles) {
            List<Sentence> effects = RuleEffects.of(end, step.eliminations(), rules, words);
            text = effects.isEmpty() ? text : format("{} If {}, {}.", text, words.is(end), list(effects, "and"));
        }
        return text;
    }
}
