package dev.ninefold.solve.internal.constraint;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.internal.rule.Automaton;
import dev.ninefold.internal.IntList;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The tables that all puzzles of one shape can share, whatever their rules. Threads may share them too. */
final class SharedTables {
    /** A sum with more combinations than this is enforced by its bounds. */
    private static final int MOST_COMBINATIONS = 600;

    private static final int MOST_AUTOMATA = 256;

    final PeerSets housemates;
    private final int size;
    private final Map<Integer, Optional<int[]>> combinations = new ConcurrentHashMap<>();
    private final Map<Automaton, AutomatonTable> automata = new ConcurrentHashMap<>();

    private SharedTables(Layout layout) {
        size = layout.size();
        housemates = new PeerSets(layout);
    }

    static SharedTables of(Layout layout) {
        return layout.base().tables(SharedTables.class, SharedTables::new);
    }

    AutomatonTable table(Automaton automaton) {
        if (automata.size() > MOST_AUTOMATA) {
            automata.clear();
        }
        return automata.computeIfAbsent(automaton, _ -> new AutomatonTable(automaton, size));
    }

    /** The sets of so many different digits that have a sum, unless there are too many. */
    Optional<int[]> combinations(int count, int sum) {
        if (count > size || sum < 0 || sum > size * size) {
            return Optional.of(new int[0]);
        }
        return combinations.computeIfAbsent(sum << 5 | count, _ -> {
            IntList sets = new IntList();
            addCombinations(0, size, count, sum, sets);
            return sets.length > MOST_COMBINATIONS ? Optional.empty() : Optional.of(sets.toArray());
        });
    }

    private static void addCombinations(int set, int highest, int count, int sum, IntList sets) {
        int least = count * (count + 1) / 2;
        if (count > highest || sum < least || sum > least + count * (highest - count)) {
            return;
        }
        if (count == 0) {
            sets.add(set);
        } else if (sets.length <= MOST_COMBINATIONS) {
            addCombinations(set | 1 << (highest - 1), highest - 1, count - 1, sum - highest, sets);
            addCombinations(set, highest - 1, count, sum, sets);
        }
    }
}
