package dev.ninefold.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.benchmarks.rig.Backstage;
import dev.ninefold.benchmarks.rig.Client;
import dev.ninefold.benchmarks.rig.Patience;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.messaging.kafka.Topics;
import dev.ninefold.messaging.wire.Note;
import dev.ninefold.messaging.wire.Wire;
import dev.ninefold.testing.Samples;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BadRecordsIT {
    private static final String BULK = Topics.bulk(Service.SOLVER, 0);
    private static final Request SOLVE = new Request(Operation.SOLVE, new Options(Map.of()));
    private static final Chunk CHUNK = new Chunk.Puzzles(List.of(Entry.of(1, Grid.parse(Samples.PUZZLE))));

    private final Client client = Standalone.SERVER.client();

    private JsonNode endOfJobWhoseChunkIs(byte[] chunk) throws Exception {
        String id = Backstage.newJobId();
        try (Backstage backstage = new Backstage(Standalone.RIG)) {
            backstage.plant(BULK, id, chunk);
            backstage.seal(id, SOLVE, Duration.ofHours(1));
        }
        return client.awaitEnd(id);
    }

    @Test
    void aSoundChunkPlantedThisWayIsSolved() throws Exception {
        JsonNode job = endOfJobWhoseChunkIs(Wire.encode(new Note.Work(0, SOLVE, CHUNK)));
        assertThat(job.path("state").asText()).isEqualTo("done");
    }

    @Test
    void garbageOnEveryTopicHarmsNoOtherJob() throws Exception {
        double before = client.metric("ninefold_dead_letters_total");
        try (Backstage backstage = new Backstage(Standalone.RIG)) {
            for (String topic : List.of(
                    BULK, Topics.quick(Service.SOLVER), Topics.JOURNAL, Topics.RESULTS, Topics.ANSWERS, Topics.STOPS)) {
                backstage.plant(topic, null, null);
                backstage.plant(topic, "key", new byte[] {'N', 'F', 1, 1, -1});
            }
        }
        Patience.until("dead letters", () -> client.metric("ninefold_dead_letters_total") >= before + 2);
        assertThat(client.post("/v1/solve?format=line", Bodies.MIXED).body())
                .isEqualTo(Bodies.local(Standalone.RIG, Bodies.MIXED, "solve"));
        assertThat(client.get("/q/health").statusCode()).isEqualTo(200);
    }

    @Test
    void aChunkInANewerFormatFailsItsJobAndSaysSo() throws Exception {
        byte[] chunk = Wire.encode(new Note.Work(0, SOLVE, CHUNK));
        chunk[2] = 99;
        JsonNode job = endOfJobWhoseChunkIs(chunk);
        assertThat(job.path("state").asText()).isEqualTo("failed");
        assertThat(job.path("error").asText()).contains("version 99");
    }

    @Test
    void aChunkThatAlwaysThrowsFailsItsJobWithTheReason() throws Exception {
        Request broken = new Request(Operation.SOLVE, new Options(Map.of("colour", "red")));
        JsonNode job = endOfJobWhoseChunkIs(Wire.encode(new Note.Work(0, broken, CHUNK)));
        assertThat(job.path("error").asText()).contains("failed 3 times", "colour");
        Bodies.assertProblem(client.get("/v1/jobs/" + job.path("id").asText() + "/results"), 409, "colour");
    }

    @Test
    void aChunkSlowerThanEveryTimeoutIsNeitherGivenUpNorInTheWay() throws Exception {
        String slow = client.submit(Bodies.ENDLESS_ROUTE, Bodies.ENDLESS);
        // Longer than the session, poll and request timeouts of this server.
        Thread.sleep(9000);
        assertThat(client.post("/v1/solve?format=line", Bodies.MIXED).body()).hasLineCount(1200);
        assertThat(client.job(slow).path("state").asText()).isEqualTo("running");
        assertThat(client.metric("ninefold_chunks_running")).isPositive();
        assertThat(client.get("/q/health").statusCode()).isEqualTo(200);
        client.call("DELETE", "/v1/jobs/" + slow);
    }

    @Test
    void theChunksOfAStoppedJobArePassedOverAndThoseAmongThemAreNot() throws Exception {
        String stopped = Backstage.newJobId();
        List<String> live = List.of(Backstage.newJobId(), Backstage.newJobId());
        byte[] chunk = Wire.encode(new Note.Work(0, SOLVE, CHUNK));
        try (Backstage backstage = new Backstage(Standalone.RIG)) {
            backstage.plant(Topics.STOPS, stopped, Wire.encode(new Note.Stop(0)));
            for (String job : live) {
                for (int i = 0; i < 20_000; i++) {
                    backstage.plant(BULK, stopped, chunk);
                }
                backstage.plant(BULK, job, chunk);
                backstage.seal(job, SOLVE, Duration.ofHours(1));
            }
        }
        for (String job : live) {
            assertThat(client.awaitEnd(job).path("state").asText()).isEqualTo("done");
        }
    }
}
