package dev.ninefold.gateway.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.jobs.Operation;
import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.JobProgress;
import dev.ninefold.messaging.protocol.Receipt;
import dev.ninefold.messaging.protocol.WorkUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TicketSchedulerTest {
    private final SimulatedCluster cluster = new SimulatedCluster(1);

    static LongStream seeds() {
        return LongStream.range(0, 30);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyResultComesOnceAndInOrderWhateverIsLost(long seed) {
        Random random = new Random(seed);
        SimulatedCluster faulty = new SimulatedCluster(seed).workers(1 + random.nextInt(6), 1 + random.nextInt(3), 1);
        faulty.loss = 0.05;
        for (int step = 0; step < 40; step++) {
            switch (random.nextInt(4)) {
                case 0 -> faulty.killAWorker();
                case 1 -> faulty.replaceDispatcher();
                default -> {
                    int every = 2 + random.nextInt(20);
                    faulty.submit("key" + random.nextInt(3), random.nextInt(40), 10 + random.nextInt(600)).splits =
                            chunk -> chunk % every == 1;
                }
            }
            faulty.run(random.nextInt(2000));
        }
        assertThat(faulty.jobsById.values()).isNotEmpty().allSatisfy(simulated -> {
            faulty.runUntilEnded(simulated);
            int chunks = simulated.schedule.spec().chunks();
            List<Long> expected = IntStream.range(0, chunks)
                    .boxed()
                    .flatMap(chunk -> IntStream.range(0, simulated.splits.test(chunk) ? SimulatedCluster.PARTS : 1)
                            .mapToObj(part -> SimulatedCluster.offset(chunk, part)))
                    .toList();
            JobProgress progress = simulated.schedule.progress();
            assertThat(progress.results().nodes()).map(ChunkIndex.Node::offset).isEqualTo(expected);
            assertThat(progress.completed()).isEqualTo(chunks);
            assertThat(progress.chunksOf(chunks)).isEqualTo(progress.chunksDone());
        });
    }

    @ParameterizedTest
    @CsvSource({"greedy, 100", "greedy, 1000000000", "other, 100", "other, 1000000000"})
    void aShortJobPassesFiftyEndlessOnes(String owner, long millisPerChunk) {
        cluster.workers(1, 2, 1);
        for (int i = 0; i < 50; i++) {
            cluster.submit("greedy", 1_000_000, millisPerChunk);
        }
        cluster.run(3000);
        assertThat(cluster.runUntilEnded(cluster.submit(owner, 10, 50))).isLessThan(3000);
    }

    @ParameterizedTest
    @ValueSource(longs = {20, 100, 500})
    void aShortJobPassesItsKeysJobsOfAnotherService(long millisPerChunk) {
        cluster.workers(1, 2, 1);
        for (int i = 0; i < 34; i++) {
            cluster.submit(Operation.SOLVE, "greedy", 1, SimulatedCluster.ENDLESS);
        }
        cluster.run(3000);
        for (int i = 0; i < 16; i++) {
            cluster.submit(Operation.GENERATE, "greedy", 1_000_000, millisPerChunk);
        }
        assertThat(cluster.runUntilEnded(cluster.submit(Operation.SOLVE, "greedy", 10, 50)))
                .isLessThan(3000);
    }

    @Test
    void timeIsSharedAmongKeysAndThenAmongTheirJobs() {
        cluster.workers(8, 2, 1);
        SimulatedCluster.SimulatedJob lone = cluster.submit("a", 1_000_000, 400);
        List<SimulatedCluster.SimulatedJob> many = LongStream.of(100, 200, 400, 800, 1600)
                .mapToObj(millis -> cluster.submit("b", 1_000_000, millis))
                .toList();
        cluster.run(120_000);
        double all = 16 * 120_000;
        assertThat(lone.served / all).isBetween(0.35, 0.6);
        assertThat(many)
                .allSatisfy(simulated -> assertThat(simulated.served / all).isBetween(0.08, 0.14));
    }

    @Test
    void longChunksThatTakeEachOthersPlacesAllEnd() {
        cluster.workers(1, 1, 1);
        List<SimulatedCluster.SimulatedJob> jobs = IntStream.range(0, 20)
                .mapToObj(i -> cluster.submit("key" + i % 7, 1, 30_000))
                .toList();
        jobs.forEach(cluster::runUntilEnded);
        assertThat(cluster.now).isLessThan(20 * 30_000 * 3 / 2);
    }

    @Test
    void anEndlessJobDoesNotKeepOutALongOneOfAnotherKey() {
        cluster.workers(2, 1, 1);
        for (int i = 0; i < 20; i++) {
            cluster.submit("greedy", 1000, SimulatedCluster.ENDLESS);
        }
        cluster.run(60_000);
        assertThat(cluster.runUntilEnded(cluster.submit("other", 20, 5000))).isLessThan(2 * 20 * 5000);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 15, 255})
    void aSlowWorkerDoesNotHoldUpTheEnd(int others) {
        cluster.workers(1, 1, 0.1).workers(others, 1, 1);
        int chunks = 32 * (others + 1);
        double ideal = chunks * 500 / (others + 0.1);
        assertThat(cluster.runUntilEnded(cluster.submit("", chunks, 500)) / ideal)
                .isBetween(1.0, 1.15);
    }

    @Test
    void aChunkThatKillsWorkersFailsItsJobAndNoOther() {
        cluster.workers(1, 2, 1);
        SimulatedCluster.SimulatedJob neighbour = cluster.submit("a", 20, 2000);
        SimulatedCluster.SimulatedJob poisoned = cluster.submit("a", 10, 100);
        poisoned.poisonous = 3;
        cluster.runUntilEnded(poisoned);
        cluster.runUntilEnded(neighbour);
        assertThat(poisoned.schedule.end().orElseThrow().error()).startsWith("chunk 3 killed 4 workers");
        assertThat(neighbour.schedule.end().orElseThrow().ending()).isEqualTo(JobFact.Ending.DONE);
        assertThat(cluster.deaths).isEqualTo(4);
    }

    @Test
    void aSuspectIsBlamedOnlyForDeathsInItsOwnTurns() {
        cluster.workers(1, 1, 1);
        JobSchedule job = cluster.submit("a", 1, SimulatedCluster.ENDLESS).schedule;
        for (int i = 0; i < 6; i++) {
            cluster.run(500);
            cluster.killAWorker();
        }
        cluster.run(500);
        cluster.killInATurnAlone();
        cluster.run(500);
        assertThat(job.end()).isEmpty();
        cluster.killInATurnAlone();
        assertThat(job.end().orElseThrow().error()).startsWith("chunk 0 killed 4 workers");
    }

    @Test
    void aJobFallsShortAtTheFirstChunkThatDoes() {
        JobSchedule job = cluster.submit("", 10, 100).schedule;
        for (int chunk : new int[] {3, 2, 1, 0}) {
            String shortfall = chunk % 2 == 1 ? "no more after " + chunk : "";
            job.complete(
                    WorkUnit.whole(chunk), new Receipt.Done(chunk, 1, 1, 1, Map.of(), Optional.empty(), shortfall));
        }
        assertThat(job.end()).contains(new JobSchedule.End(JobFact.Ending.FELL_SHORT, "no more after 1"));
        assertThat(job.progress().results().chunks()).isEqualTo(2);
    }
}
