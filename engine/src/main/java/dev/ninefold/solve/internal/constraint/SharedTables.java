package dev.ninefold.solve.internal.constraint;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.internal.rule.Automaton;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.internal.IntList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The tables that all puzzles of one shape can share, whatever their rules. Threads may share them too. */
final class SharedTables {
    /** A sum with more combinations than this is enforced by its bounds. */
    private static final int MOST_COMBINATIONS = 600;

    private static final int MOST_CASES = 1024;
    private static final int MOST_AUTOMATA = 128;

    final PeerSets housemates;
    final int[][] housemateLists;
    /** The numbers of each cell's houses, ascending. */
    final int[][] housesOf;

    final int houseCount;
    private final int size;
    private final Map<Integer, Optional<int[]>> combinations = new ConcurrentHashMap<>();
    private final Map<Automaton, FilterMaker> automata = new ConcurrentHashMap<>();

    private SharedTables(Layout layout) {
        size = layout.size();
        housemates = new PeerSets(layout);
        housemateLists = new int[layout.cellCount()][];
        Arrays.setAll(housemateLists, housemates::list);
        houseCount = layout.houses().size();
        housesOf = new int[layout.cellCount()][0];
        for (int house = 0; house < houseCount; house++) {
            for (int cell : layout.houses().get(house).cells()) {
                housesOf[cell] = IntList.appended(housesOf[cell], house);
            }
        }
    }

    static SharedTables of(Layout layout) {
        return layout.base().tables(SharedTables.class, SharedTables::new);
    }

    /** Makes the filters of one automaton. */
    interface FilterMaker {
        Propagator make(int[] cells, AutomatonFilter.Nodes nodes);
    }

    FilterMaker filters(Automaton automaton) {
        if (automata.size() > MOST_AUTOMATA) {
            automata.clear();
        }
        return automata.computeIfAbsent(automaton, this::tabulate);
    }

    private FilterMaker tabulate(Automaton automaton) {
        Optional<List<int[]>> cases = automaton.cases(MOST_CASES);
        if (cases.isPresent()) {
            CaseFilter.Table table = new CaseFilter.Table(cases.get(), size, automaton.keyDigits());
            return (cells, _) -> new CaseFilter(cells, table);
        }
        AutomatonTable table = new AutomatonTable(automaton, size);
        return (cells, nodes) -> new AutomatonFilter(cells, table, nodes);
    }

    /** The sets of so many different digits that have a sum, unless there are too many. */
    Optional<int[]> combinations(int count, int sum) {
        if (count > size || sum < 0 || sum > size * size) {
            return Optional.of(new int[0]);
        }
        return combinations.computeIfAbsent(sum << 5 | count, _ -> {
            int[] sets = DigitMasks.combinations((1 << size) - 1, count, sum, MOST_COMBINATIONS);
            return sets.length > MOST_COMBINATIONS ? Optional.empty() : Optional.of(sets);
        });
    }
}
