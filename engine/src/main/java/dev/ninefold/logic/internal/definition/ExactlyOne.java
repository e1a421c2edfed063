package dev.ninefold.logic.internal.definition;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Candidates of which exactly one is true: the digits of a cell, or the places of a digit in a house.
 *
 * @param options all of them, whether still open or not
 * @param house null for a cell
 */
public record ExactlyOne(List<Candidate> options, @Nullable House house) {
    /** Every such set of a layout, made once. */
    public static final class Index {
        private final List<ExactlyOne> ofCells = new ArrayList<>();
        private final List<List<House>> housesOfCells = new ArrayList<>();
        private final Map<House, List<ExactlyOne>> ofHouses = new HashMap<>();

        private Index(Layout layout) {
            for (int cell = 0; cell < layout.cellCount(); cell++) {
                int own = cell;
                ofCells.add(new ExactlyOne(
                        IntStream.rangeClosed(1, layout.size())
                                .mapToObj(digit -> new Candidate(own, digit))
                                .toList(),
                        null));
                housesOfCells.add(new ArrayList<>());
            }
            for (House house : layout.fullHouses()) {
                IntStream.of(house.cells()).forEach(cell -> housesOf(cell).add(house));
                ofHouses.put(
                        house,
                        IntStream.range(0, layout.size())
                                .mapToObj(index -> places(house, index))
                                .toList());
            }
        }

        private ExactlyOne places(House house, int index) {
            return new ExactlyOne(
                    IntStream.of(house.cells())
                            .mapToObj(cell -> ofCell(cell).options().get(index))
                            .toList(),
                    house);
        }

        public static Index of(Layout layout) {
            return layout.base().tables(Index.class, Index::new);
        }

        ExactlyOne ofCell(int cell) {
            return ofCells.get(cell);
        }

        public ExactlyOne ofHouse(House house, int digit) {
            return Objects.requireNonNull(ofHouses.get(house)).get(digit - 1);
        }

        /** The houses of a cell that hold every digit. */
        public List<House> housesOf(int cell) {
            return housesOfCells.get(cell);
        }

        /** The sets that a candidate is part of, its cell first. */
        Stream<ExactlyOne> around(Candidate candidate) {
            return Stream.concat(
                    Stream.of(ofCell(candidate.cell())),
                    housesOf(candidate.cell()).stream().map(house -> ofHouse(house, candidate.digit())));
        }
    }

    public static boolean isOpen(Candidate candidate, Position position) {
        return (position.candidates(candidate.cell()) >> (candidate.digit() - 1) & 1) != 0;
    }

    public List<Candidate> open(Position position) {
        return open(position, Set.of());
    }

    /** The options that are left once some more are supposed false. */
    List<Candidate> open(Position position, Set<Candidate> off) {
        return options.stream()
                .filter(option -> isOpen(option, position) && !off.contains(option))
                .toList();
    }
}
