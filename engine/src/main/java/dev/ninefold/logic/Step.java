package dev.ninefold.logic;

import dev.ninefold.grid.House;
import java.util.List;

/**
 * One deduction, as data. A placement also clears its digit from the cell's peers, which {@code eliminations} does not
 * list.
 */
public record Step(
        Technique technique, Rating rating, Pattern pattern, List<Candidate> placements, List<Candidate> eliminations) {
    public Step {
        placements = List.copyOf(placements);
        eliminations = List.copyOf(eliminations);
    }

    /**
     * Where to look.
     *
     * @param type the customary number of a unique rectangle's, unique loop's or BUG's type; otherwise 0
     * @param cells a wing's pivot comes first, as do the aligned cells of an exclusion
     * @param houses those that confine the digits come first, then those that lose candidates
     * @param digits ascending
     * @param chains one for each branch of the argument
     * @param groups cells that play one part together: fins, an empty rectangle, the colors, the naked subset of a
     *     type 3, almost locked sets, or the crossing of a Sue de Coq and its partners in each house; the innies
     *     and then the outies of a sum of houses; the cells that block a cage's combinations
     * @param rules what it takes from the puzzle's rules, in its chains too. That two cells are peers need not be
     *     listed.
     */
    public record Pattern(
            int type,
            List<Integer> cells,
            List<House> houses,
            List<Integer> digits,
            List<Chain> chains,
            List<List<Integer>> groups,
            List<RuleUse> rules) {
        public Pattern {
            cells = List.copyOf(cells);
            houses = List.copyOf(houses);
            digits = List.copyOf(digits);
            chains = List.copyOf(chains);
            groups = groups.stream().map(List::copyOf).toList();
            rules = List.copyOf(rules);
        }
    }
}
