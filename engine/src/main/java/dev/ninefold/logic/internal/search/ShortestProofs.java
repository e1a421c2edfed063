package dev.ninefold.logic.internal.search;

import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Technique;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Passes on to a {@link StepCollector} only the shortest of the proofs that make the same eliminations. */
public final class ShortestProofs {
    /** Beside its eliminations, and the two facts that a writer may hold for each unit of length. */
    private static final long BYTES_PER_PROOF = 200;

    private record Proof(int rating, int length, Consumer<StepBuilder> writer) {}

    private final Technique technique;
    private final StepCollector out;
    private final Map<List<Candidate>, Proof> proofs = new LinkedHashMap<>();

    public ShortestProofs(Technique technique, StepCollector out) {
        this.technique = technique;
        this.out = out;
    }

    /** Hands in a proof. The writer fills in the step, and must be able to do so again until {@link #finish}. */
    public void offer(int rating, int length, Consumer<StepBuilder> writer) {
        StepBuilder step = out.newStep();
        writer.accept(step);
        if (!out.wantsAll()) {
            out.offer(technique, rating, length);
        } else if (step.hasEffect()) {
            List<Candidate> eliminations = step.eliminations();
            Proof known = proofs.get(eliminations);
            if (known == null) {
                out.memory()
                        .add(BYTES_PER_PROOF + StepSize.CANDIDATE * eliminations.size() + 2L * Integer.BYTES * length);
            }
            if (known == null || length < known.length()) {
                proofs.put(eliminations, new Proof(rating, length, writer));
            }
        }
    }

    public void finish() {
        for (Proof proof : proofs.values()) {
            proof.writer().accept(out.newStep());
            out.offer(technique, proof.rating(), proof.length());
        }
    }
}
