package dev.ninefold.jobs.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class SeenPuzzleSetTest {

    @Test
    void itKnowsWhatItWasGivenAndNothingElse() {
        SeenPuzzleSet set = new SeenPuzzleSet();
        new Random(1).longs(100_000).forEach(set::add);
        new Random(1).longs(100_000).forEach(set::add);

        assertThat(set.size()).isEqualTo(100_000);
        assertThat(new Random(1).longs(100_000).allMatch(set::contains)).isTrue();
        assertThat(new Random(2).longs(100_000).noneMatch(set::contains)).isTrue();
    }

    @Test
    void whileItGrowsBothTablesTogetherTakeUnder32BytesAPuzzle() {
        SeenPuzzleSet set = new SeenPuzzleSet();
        Random random = new Random(3);
        for (int i = 0; i < 100_000; i++) {
            int before = set.slotCount();
            set.add(random.nextLong());
            int held = set.slotCount() + (set.slotCount() == before ? 0 : before);
            assertThat(Long.BYTES * held).isLessThanOrEqualTo(SeenPuzzleSet.MOST_BYTES_EACH * set.size() + 128);
        }
    }
}
