package dev.ninefold.logic.internal.chain;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.internal.definition.ChainProof;
import dev.ninefold.logic.internal.definition.EurekaNotation;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the forcing chains share: their cases agree on a fact, or one assumption contradicts itself. */
interface ForcingChainDefinition extends TechniqueDefinition {
    @Override
    default Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofChains(step);
    }

    @Override
    default Step restated(Step step, Position position) {
        return new FurtherEliminations(position).addTo(step);
    }

    @Override
    default Explanation explain(Step step, Wording words) {
        List<Chain> chains = step.pattern().chains();
        Chain first = chains.getFirst();
        Candidate last = first.conclusion().candidate();
        ChainProof proof = new ChainProof(words);
        Sentence text = ChainProof.isContradiction(chains)
                ? format(
                        "If {}, then step by step {} must be {} and also cannot be.",
                        words.fact(first.assumption()),
                        words.cell(last.cell()),
                        words.digit(last.digit()))
                : format(
                        "{} In each case it follows that {}.",
                        proof.cases(chains, Set.of()),
                        words.fact(first.conclusion()));
        Candidate proved = (ChainProof.isContradiction(chains) ? first.assumption() : first.conclusion()).candidate();
        List<Candidate> further = step.eliminations().stream()
                .filter(each -> !each.equals(proved))
                .toList();
        if (!further.isEmpty()) {
            text = format(
                    ChainProof.isContradiction(chains)
                            ? "{} The same follows from {}."
                            : "{} Each case also rules out {}.",
                    text,
                    words.digitsByCell(further, "in"));
        }
        return Explanation.of(text)
                .withProof(proof.of(chains))
                .withEureka(new EurekaNotation(step, words).ofForcingChains());
    }

    @Override
    default String idea() {
        return "follow what each case forces, until the cases agree or one contradicts itself";
    }
}
