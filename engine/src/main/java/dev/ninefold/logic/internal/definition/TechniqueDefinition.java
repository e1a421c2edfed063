package dev.ninefold.logic.internal.definition;

import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.Locale;
import java.util.stream.Stream;

/** All that the engine knows of one technique: how to find its steps, what they rest on, and how to word them. */
public interface TechniqueDefinition {
    Technique technique();

    /** A search for one layout and one thread. */
    Finder newFinder(LayoutTables tables);

    /** The technique whose finder reports this one's steps too, so that one search serves both. Usually itself. */
    default Technique foundWith() {
        return technique();
    }

    /**
     * The candidates that must be gone for a step to hold. An explanation keeps an earlier step only if it removes one
     * of these, so leaving one out makes explanations unsound. Repeats do no harm.
     */
    Stream<Candidate> premises(Step step, StepPremises premises);

    /**
     * A step as it is shown in a position that has its premises, but perhaps more candidates than it was found in. It
     * may remove those too, if its words would otherwise say more than it does.
     */
    default Step restated(Step step, Position position) {
        return step;
    }

    /** Why a step holds in the position before it. */
    Explanation explain(Step step, Wording words);

    /** The idea, in words that name no digit. It follows "Look for a swordfish in these cells: ". */
    String idea();

    /** As players write it within a sentence. By default it follows from the name in flags: "finned X-wing". */
    default String name() {
        StringBuilder name = new StringBuilder();
        for (String word : technique().toString().split("-", -1)) {
            boolean letters = word.matches("[w-z]+");
            name.append(letters ? word.toUpperCase(Locale.ROOT) + "-" : word + " ");
        }
        return name.toString().strip();
    }

    /** What a player looks for: "a finned X-wing". */
    default String nameWithArticle() {
        String name = name();
        return ("aeAX".indexOf(name.charAt(0)) < 0 ? "a " : "an ") + name;
    }

    /** The name as a heading: "Finned X-wing". */
    default String title() {
        String name = name();
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}
