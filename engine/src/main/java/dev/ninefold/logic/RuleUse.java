package dev.ninefold.logic;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import java.util.List;

/** What a step, or a link of a chain, takes from a puzzle's rules. */
public sealed interface RuleUse {
    /** The cells whose digits and candidates it reads. */
    List<Integer> cells();

    /** Its rules as a line of input would have them: {@code cage:15:r1c1,r1c2}, or {@code anti-knight}. */
    List<String> texts();

    /** One of the layout's {@linkplain Layout#rules() rules}. */
    record OfRule(Rule rule, List<Integer> cells) implements RuleUse {
        public OfRule {
            cells = List.copyOf(cells);
        }

        @Override
        public List<String> texts() {
            return List.of(rule.toString());
        }
    }

    /** A rule of the whole grid, between two cells. */
    record OfVariant(Variant variant, List<Integer> cells) implements RuleUse {
        public OfVariant {
            cells = List.copyOf(cells);
        }

        @Override
        public List<String> texts() {
            return List.of(variant.toString());
        }
    }

    /** The total of some houses, less that of some cages. Its cells are those that lie in only one of the two. */
    record OfHouses(List<House> houses, List<Rule> cages, List<Integer> cells) implements RuleUse {
        public OfHouses {
            houses = List.copyOf(houses);
            cages = List.copyOf(cages);
            cells = List.copyOf(cells);
        }

        @Override
        public List<String> texts() {
            return cages.stream().map(Rule::toString).toList();
        }
    }
}
