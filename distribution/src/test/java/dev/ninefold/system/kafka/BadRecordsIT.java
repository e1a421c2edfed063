package dev.ninefold.system.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.KafkaTestAccess;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobData;
import dev.ninefold.messaging.store.DataKey;
import dev.ninefold.messaging.wire.Wire;
import dev.ninefold.system.ApiFixtures;
import dev.ninefold.system.SharedStandalone;
import dev.ninefold.testing.Samples;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BadRecordsIT {

    private static final Request SOLVE = new Request(Operation.SOLVE, new Options(Map.of()));
    private static final JobData CHUNK =
            new JobData.Input(new Chunk.Puzzles(List.of(Entry.of(1, Grid.parse(Samples.PUZZLE)))));

    private final HttpApiClient client = SharedStandalone.SERVER.client();

    private JsonNode endOfJobWhoseChunkIs(Request request, byte[] chunk) throws Exception {
        String id = KafkaTestAccess.newJobId();
        try (KafkaTestAccess kafka = new KafkaTestAccess(SharedStandalone.CLUSTER)) {
            long offset = kafka.sendRaw(Topic.DATA, new DataKey(id, 0).newUniqueKey(), chunk)
                    .confirm()
                    .offset();
            kafka.accept(id, request, ChunkIndex.EMPTY.plus(offset, 1));
        }
        return client.awaitEnd(id);
    }

    @Test
    void aSoundChunkPlantedThisWayIsSolved() throws Exception {
        JsonNode job = endOfJobWhoseChunkIs(SOLVE, Wire.encode(CHUNK));
        assertThat(job.path("state").asText()).isEqualTo("done");
    }

    @Test
    void garbageOnEveryTopicHarmsNoOtherJob() throws Exception {
        try (KafkaTestAccess kafka = new KafkaTestAccess(SharedStandalone.CLUSTER)) {
            for (Topic topic :
                    List.of(Topic.JOURNAL, Topic.DATA, Topic.TICKETS, Topic.RECEIPTS, Topic.WORKERS, Topic.ANSWERS)) {
                kafka.sendRaw(topic, "key", null);
                kafka.sendRaw(topic, "key", new byte[] {'N', 'F', 2, 1, -1}).confirm();
            }
        }
        assertThat(client.post("/v1/solve?format=line", ApiFixtures.MIXED).body())
                .isEqualTo(ApiFixtures.local(SharedStandalone.CLUSTER, ApiFixtures.MIXED, "solve"));
        assertThat(client.get("/q/health").statusCode()).isEqualTo(200);
    }

    @Test
    void aChunkInANewerFormatFailsItsJobAndSaysSo() throws Exception {
        double before = client.metric("ninefold_dead_letters_total");
        byte[] chunk = Wire.encode(CHUNK);
        chunk[2] = 99;
        JsonNode job = endOfJobWhoseChunkIs(SOLVE, chunk);
        assertThat(client.metric("ninefold_dead_letters_total")).isGreaterThan(before);
        assertThat(job.path("state").asText()).isEqualTo("failed");
        assertThat(job.path("error").asText()).contains("version 99");
    }

    @Test
    void aChunkThatAlwaysThrowsFailsItsJobWithTheReason() throws Exception {
        // A task that makes puzzles cannot run a chunk of given ones.
        JsonNode job = endOfJobWhoseChunkIs(
                new Request(Operation.GENERATE, new Options(Map.of("seed", "1"))), Wire.encode(CHUNK));
        assertThat(job.path("error").asText()).contains("failed 3 times", "ClassCastException");
        ApiFixtures.assertProblem(
                client.get("/v1/jobs/" + job.path("id").asText() + "/results"), 409, "failed 3 times");
    }

    @Test
    void aChunkSlowerThanEveryTimeoutIsNeitherGivenUpNorInTheWay() throws Exception {
        String slow = client.submit(ApiFixtures.ENDLESS_ROUTE, ApiFixtures.ENDLESS);
        // Longer than a worker may be silent, a ticket missing or a request to Kafka unanswered.
        Thread.sleep(9000);
        assertThat(client.post("/v1/solve?format=line", ApiFixtures.MIXED).body())
                .hasLineCount(1200);
        assertThat(client.job(slow).path("state").asText()).isEqualTo("running");
        assertThat(client.metric("ninefold_chunks_running")).isPositive();
        assertThat(client.get("/q/health").statusCode()).isEqualTo(200);
        client.call("DELETE", "/v1/jobs/" + slow);
    }

    @Test
    void aChunkThatKafkaHasLostFailsItsJobAndSaysSo() throws Exception {
        String id = KafkaTestAccess.newJobId();
        try (KafkaTestAccess kafka = new KafkaTestAccess(SharedStandalone.CLUSTER)) {
            kafka.accept(id, SOLVE, ChunkIndex.EMPTY.plus(Long.MAX_VALUE / 2, 1));
        }
        assertThat(client.awaitEnd(id).path("error").asText()).contains("no longer holds");
    }
}
