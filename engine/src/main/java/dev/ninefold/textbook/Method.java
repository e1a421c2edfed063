package dev.ninefold.textbook;

import dev.ninefold.logic.Technique;
import java.util.List;
import java.util.Optional;

/** One of a waterfall's ways to infer. It prints as its name in flags. */
public sealed interface Method {
    Method AC3 = new Ac3();

    /** Arc consistency, and then the patterns that players know best. None of them assumes uniqueness. */
    List<Method> DEFAULTS = List.of(
            AC3,
            new ByTechnique(Technique.HIDDEN_SINGLE),
            new ByTechnique(Technique.POINTING),
            new ByTechnique(Technique.CLAIMING),
            new ByTechnique(Technique.NAKED_PAIR),
            new ByTechnique(Technique.HIDDEN_PAIR),
            new ByTechnique(Technique.NAKED_TRIPLE),
            new ByTechnique(Technique.HIDDEN_TRIPLE),
            new ByTechnique(Technique.X_WING),
            new ByTechnique(Technique.SWORDFISH),
            new ByTechnique(Technique.XY_WING),
            new ByTechnique(Technique.XYZ_WING),
            new ByTechnique(Technique.XY_CHAIN),
            new ByTechnique(Technique.AIC));

    /** The method with this name in flags: {@code ac3}, or a technique's. */
    static Optional<Method> named(String name) {
        return name.equals(AC3.toString())
                ? Optional.of(AC3)
                : Technique.named(name).map(ByTechnique::new);
    }

    /** Arc consistency. */
    record Ac3() implements Method {
        @Override
        public String toString() {
            return "ac3";
        }
    }

    /** Any technique of the registry. */
    record ByTechnique(Technique technique) implements Method {
        @Override
        public String toString() {
            return technique.toString();
        }
    }
}
