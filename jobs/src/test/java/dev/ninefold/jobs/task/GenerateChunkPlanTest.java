package dev.ninefold.jobs.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GenerateChunkPlanTest {
    @Property(seed = "1", tries = 300)
    void chunksCoverTheOrderOnceAndInOrder(@ForAll long seed) {
        Random random = new Random(seed);
        long smallest = 1 + random.nextInt(20);
        GenerateChunkPlan plan =
                new GenerateChunkPlan(7, random.nextInt(5000), smallest, smallest + random.nextInt(200));
        long next = 7;
        for (long number = 0; number < plan.chunks(); number++) {
            Chunk.Range chunk = plan.chunk(number);
            assertThat(chunk.first()).isEqualTo(next);
            assertThat(chunk.size()).isBetween(1L, plan.largest());
            next += chunk.size();
        }
        assertThat(next).isEqualTo(7 + plan.count());
    }

    @Test
    void anOrderOfAnySizeIsCutWithoutVisitingItsChunks() {
        GenerateChunkPlan plan = new GenerateChunkPlan(1, 1_000_000_000_000_000L, 1, 1);
        assertThat(plan.chunk(plan.chunks() - 1)).isEqualTo(new Chunk.Range(plan.count(), 1));
    }
}
