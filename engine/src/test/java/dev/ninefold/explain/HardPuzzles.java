package dev.ninefold.explain;

import dev.ninefold.logic.Technique;
import java.util.List;
import java.util.stream.Stream;

/** Generated puzzles, each of which is explained with one of the rarer techniques. */
final class HardPuzzles {

    static final List<Technique> TECHNIQUES = List.of(
            Technique.AIC,
            Technique.AVOIDABLE_RECTANGLE,
            Technique.MULTI_COLORS,
            Technique.FRANKEN_FISH,
            Technique.ALS_XY_WING,
            Technique.ALS_CHAIN,
            Technique.DEATH_BLOSSOM);

    static final List<String> BRANCHING = List.of(
            "8.6..17.4.3....6......6..8..45.....76......51...2....8....75.....938....7.49.....",
            "...5......1.27..48..4....92.7......13....6....56...9...9.7..6....2.8...57....5...",
            "...7.....28.......1..4..79...26...1..5....3.67....5.....63.742....2.4..5....9....");

    static final List<String> ALL = Stream.concat(
                    Stream.of(
                            "..47......9.1......6....35.....2..188...........4.6...379...6....5..274.1........",
                            "98..7......43..6..........5..7.....3.4.2..1..2...9....6...51..8..17......5..3.49.",
                            "......8....38.9.5....6.5.....932.....4....5.......8..25....1.9.8...6...3..72.....",
                            ".9.2.8...1..6...2...5..4.......9..4...7..2.56..1.........5.63........78..8.4....9",
                            "..6.9...43....2..92....5...8..9..1...4.....6...27......85.7.3......6..........541",
                            "6......4...7.....583.........56....1.1..8.9....9.4...7.....1.......2..6..4.59.3.."),
                    BRANCHING.stream())
            .toList();

    private HardPuzzles() {}
}
