package dev.ninefold.generate.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeriesHistoryTest {
    @Test
    void noPuzzleIsLostAsTheTableGrows() {
        List<Grid> puzzles = IntStream.range(0, 729)
                .mapToObj(i -> Grid.empty(Layout.classic()).with(i / 9, 1 + i % 9))
                .toList();
        SeriesHistory seen = new SeriesHistory();
        assertThat(puzzles).allMatch(seen::add).noneMatch(seen::add);
        assertThat(seen.size()).isEqualTo(puzzles.size());
    }
}
