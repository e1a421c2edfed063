package dev.ninefold.system.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.formats.internal.fields.FieldGroup;
import dev.ninefold.jobs.Operation;
import dev.ninefold.system.ApiFixtures;
import dev.ninefold.system.ApiSchemas;
import dev.ninefold.system.SharedStandalone;
import dev.ninefold.system.UnpackedArchive;
import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Real replies against the description that the gateway serves. */
class OpenApiIT {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpApiClient CLIENT = SharedStandalone.SERVER.client();

    /** A puzzle of each status and one that is damaged, shapes and symbols, pencil marks, and games. */
    private static final String PUZZLES = """
            {"puzzles": [
              "%s", "%s", "%s", ".2.4.4.221434321", "12.....3...4....", "1234341221434321", "................",
              [[1, 0, 0, 0], [0, 0, 0, 2], [0, 4, 0, 0], [0, 0, 3, 0]],
              {"puzzle": "W......O.D....R.", "symbols": "WORD", "label": "letters"},
              {"puzzle": "123456..............................", "box": "3x2", "variant": "x"},
              {"puzzle": "1234............", "variant": "jigsaw", "regions": "1112132233423444"},
              {"puzzle": "1......2.4....3.", "rules": [{"rule": "cage", "cells": ["r1c2", "r1c3"], "value": 6}]},
              {"box": "2x2", "rules": "cage:3:r1c1,r1c2;odd::r1c1,r1c2"},
              {"puzzle": "1......2.4....3.", "entries": ".1.............."},
              {"puzzle": "1......2.4....3.", "candidates": [[], [2], [4], [], [], [], [], [], [], [], [], [], [], [], [], []]}
            ]}""".formatted(Samples.PUZZLE, Samples.CLASHING, Samples.PUZZLE.substring(1));

    /** Its explanation has chains, and one with a proof. */
    private static final String HARD =
            "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97..";

    private static JsonNode api;
    private static ApiSchemas open;
    private static ApiSchemas closed;

    @BeforeAll
    static void fetchTheDescription() throws Exception {
        api = HttpApiClient.json(CLIENT.get("/q/openapi?format=json"));
        open = new ApiSchemas(api, false);
        closed = new ApiSchemas(api, true);
    }

    /** The queries that between them give every kind of record. */
    private static List<String> modes(Operation operation) {
        return switch (operation) {
            case SOLVE -> List.of("", "max-steps=0", "all&limit=3", "strategy=ac3", "inference=ac3", "print-regex");
            case COUNT -> List.of("limit=100", "max-steps=0", "estimate&max-steps=2000");
            case CHECK -> List.of("", "max-steps=0", "answer=reply");
            case GRADE -> List.of("", "max-steps=0");
            case EXPLAIN -> List.of("", "no-spoilers", "max-steps=0");
            case HINT -> List.of("", "all", "to-placement", "technique=x-wing", "no-spoilers", "max-steps=0");
            case GENERATE ->
                List.of("no-grade", "requires=pointing&seed=9007199254740991", "variant=jigsaw&box=3x2&symbols=A-F");
            case TRANSFORM -> List.of("shuffle&solutions&seed=1", "shuffle&copies=2&seed=2", "canonical", "minimize");
            case RENDER -> List.of("", "solutions");
        };
    }

    /** Asserts that the description has a reply's status, type and headers, and returns the schema of its body. */
    private static JsonNode schemaOf(String route, HttpResponse<String> reply) {
        JsonNode responses = api.required("paths")
                .required(route)
                .required(reply.request().method().toLowerCase(Locale.ROOT))
                .required("responses");
        JsonNode response =
                open.resolve(responses.required(reply.statusCode() < 400 ? "" + reply.statusCode() : "default"));
        List<String> described = new ArrayList<>();
        response.path("headers").fieldNames().forEachRemaining(name -> described.add(name.toLowerCase(Locale.ROOT)));
        assertThat(reply.headers().map().keySet())
                .filteredOn(name -> name.matches("ninefold-.*|location|preference-applied|retry-after"))
                .isSubsetOf(described);
        return response.required("content")
                .required(reply.headers().firstValue("Content-Type").orElseThrow())
                .required("schema");
    }

    /** Returns the values in the body: one, or one for each line or event. */
    private static List<JsonNode> assertValid(ApiSchemas schemas, String route, HttpResponse<String> reply, int status)
            throws IOException {
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(status);
        JsonNode schema = schemaOf(route, reply);
        List<JsonNode> values = JSON.readerFor(JsonNode.class)
                .<JsonNode>readValues(JSON.createParser(reply.body().replaceAll("(?m)^data: ", "")))
                .readAll();
        assertThat(values).isNotEmpty();
        for (JsonNode value : values) {
            assertThat(schemas.faults(schema, value))
                    .as("%s gave %s", reply.uri(), value)
                    .isEmpty();
        }
        return values;
    }

    /** The names of the fields that a schema describes, at any depth. */
    private static Set<String> fieldsOf(JsonNode schema) {
        Set<String> names = new TreeSet<>();
        JsonNode whole = open.resolve(schema);
        whole.path("properties").fieldNames().forEachRemaining(names::add);
        whole.forEach(part -> names.addAll(fieldsOf(part)));
        return names;
    }

    private static JsonNode schema(String name) {
        return api.requiredAt("/components/schemas/" + name);
    }

    @ParameterizedTest
    @EnumSource
    void recordsHaveTheDescribedFieldsAndNoOthers(Operation operation) throws Exception {
        String route = "/v1/" + operation;
        String body = operation.readsPuzzles() ? PUZZLES : "";
        List<JsonNode> records = new ArrayList<>();
        for (String mode : modes(operation)) {
            records.addAll(assertValid(closed, route, CLIENT.post(route + "?" + mode, body), 200));
        }
        if (operation == Operation.EXPLAIN) {
            records.addAll(assertValid(closed, route, CLIENT.post(route, HARD), 200));
        }
        String query = "?" + modes(operation).getFirst();
        HttpResponse<String> array = CLIENT.post(route + query + "&format=json", body);
        assertValid(closed, route, array, 200);

        HttpResponse<String> accepted = CLIENT.with("Prefer", "respond-async").post(route + query, body);
        String id =
                assertValid(closed, route, accepted, 202).getFirst().get("id").asText();
        assertValid(open, "/v1/jobs/{id}/results", CLIENT.get("/v1/jobs/" + id + "/results"), 200);

        Set<String> own = fieldsOf(schemaOf(route, array));
        own.removeAll(fieldsOf(schema("BaseRecord")));
        // A hint's steps are an explanation's.
        own.removeAll(operation == Operation.HINT ? fieldsOf(schema("Step")) : Set.of());
        assertThat(own)
                .as("described, but in no reply")
                .filteredOn(name -> records.stream().allMatch(record -> record.findValue(name) == null))
                .isEmpty();
    }

    @Test
    void everyFieldThatATaskCanWriteIsDescribed() {
        Set<String> described = fieldsOf(schema("AnyRecord"));
        for (FieldGroup group : FieldGroup.values()) {
            assertThat(described).containsAll(group.names());
        }
    }

    @Test
    void usersFieldsAndThoseOfEarlierRunsAreAllowed() throws Exception {
        String mine = """
                {"puzzle": "1......2.4....3.", "rating": "hard", "status": 7, "source": {"page": 3}, "split": ["test"],
                 "solution": [[1, 2, 4, 3], [4, 3, 1, 2], [3, 4, 2, 1], [2, 1, 3, 4]]}
                """;
        String body = CLIENT.post("/v1/generate?size=4", "").body() + mine.replace("\n", "");
        for (Operation operation : Operation.values()) {
            if (operation.readsPuzzles()) {
                String route = "/v1/" + operation;
                HttpResponse<String> reply =
                        CLIENT.post(route + "?" + modes(operation).getFirst(), body);
                JsonNode record = assertValid(open, route, reply, 200).getLast();
                assertThat(closed.faults(schemaOf(route, reply), record)).anyMatch(fault -> fault.contains("split"));
            }
        }
    }

    @Test
    void jobsLayoutsTheCatalogAndProblemsAreDescribed() throws Exception {
        String running = "/v1/jobs/" + CLIENT.submit(ApiFixtures.ENDLESS_ROUTE, ApiFixtures.ENDLESS);
        String failed = "/v1/jobs/" + CLIENT.submit("/v1/generate?size=2&count=9", "");
        assertValid(closed, "/v1/jobs/{id}", CLIENT.get(running), 200);
        assertValid(closed, "/v1/jobs/{id}", CLIENT.call("DELETE", running), 200);
        assertValid(closed, "/v1/jobs/{id}/events", CLIENT.get(failed + "/events"), 200);
        assertValid(open, "/v1/jobs/{id}/results", CLIENT.get(failed + "/results"), 200);
        assertValid(closed, "/v1/jobs", CLIENT.get("/v1/jobs?limit=1"), 200);
        assertValid(closed, "/v1/jobs", CLIENT.get("/v1/jobs?limit=1000"), 200);
        assertValid(closed, "/v1/catalog", CLIENT.get("/v1/catalog"), 200);
        for (String query :
                List.of("variant=x,windoku", "variant=cube", "variant=jigsaw&box=2x2&regions=1112132233423444")) {
            assertValid(closed, "/v1/layout", CLIENT.get("/v1/layout?" + query), 200);
        }
        String rules = "cage:7:r3c3,r4c4;thermo::r1c1,r1c2;quad:12:r1c1,r1c2,r2c1,r2c2";
        assertValid(closed, "/v1/layout", CLIENT.get("/v1/layout?variant=anti-king&rules=" + rules), 200);
        assertValid(closed, "/v1/layout", CLIENT.post("/v1/layout", rules), 200);
        assertValid(closed, "/v1/jobs/{id}", CLIENT.get("/v1/jobs/nothing"), 404);
        assertValid(closed, "/v1/generate", CLIENT.post("/v1/generate?size=2&count=9&format=pdf", ""), 409);
    }

    @Test
    void theBodiesThatAreSentAreDescribed() throws Exception {
        JsonNode schema = api.requiredAt("/components/requestBodies/Puzzles/content/application~1json/schema");
        JsonNode game = JSON.readTree(Files.readString(UnpackedArchive.HOME.resolve("examples/game.json")));
        assertThat(closed.faults(schema, game)).isEmpty();
        assertThat(closed.faults(schema, JSON.readTree(PUZZLES))).isEmpty();
        assertThat(closed.faults(schema, JSON.readTree("{\"entries\": \"1...\"}")))
                .isNotEmpty();
    }

    @Test
    void theValidatorFindsEachKindOfFault() throws Exception {
        HttpResponse<String> reply = CLIENT.post("/v1/hint", Samples.PUZZLE);
        JsonNode schema = schemaOf("/v1/hint", reply);
        List<Consumer<ObjectNode>> damages = List.of(
                record -> record.put("colour", "red"),
                record -> record.withObject("/steps/0").put("colour", "red"),
                record -> record.withObject("/steps/0/placements/0").put("colour", "red"),
                record -> record.withObject("/steps/0").remove("links"),
                record -> record.withObject("/steps/0").put("technique", "luck"),
                record -> record.put("index", "1"),
                record -> record.remove("status"));
        assertThat(closed.faults(schema, HttpApiClient.json(reply))).isEmpty();
        for (Consumer<ObjectNode> damage : damages) {
            ObjectNode record = (ObjectNode) HttpApiClient.json(reply);
            damage.accept(record);
            assertThat(closed.faults(schema, record)).as("%s", record).isNotEmpty();
        }
    }

    @Test
    void anOptionThatTakesOneOfSomeNamesListsThemAndANumberHas64Bits() throws Exception {
        Pattern choice = Pattern.compile("expected .*one of (.*)|is not one of (.*)");
        Set<String> choices = new TreeSet<>();
        for (Operation operation : Operation.values()) {
            for (JsonNode parameter : api.requiredAt("/paths/~1v1~1" + operation + "/post/parameters")) {
                if (!parameter.path("in").asText().equals("query")) {
                    continue;
                }
                String name = parameter.get("name").asText();
                JsonNode schema = parameter.get("schema");
                // The unknown option makes sure of a refusal, and comes last by name.
                String refusal = HttpApiClient.json(CLIENT.post("/v1/" + operation + "?zz&" + name + "=_", ""))
                        .get("detail")
                        .asText();
                Matcher names = choice.matcher(refusal);
                if (names.find()) {
                    choices.add(name);
                    assertThat(namesIn(schema))
                            .as(name)
                            .contains(
                                    names.group(names.group(1) == null ? 2 : 1).split(", "));
                } else if (refusal.contains("whole number")) {
                    assertThat(schema.path("format").asText()).as(name).isEqualTo("int64");
                }
            }
        }
        assertThat(choices).contains("format", "level", "inference", "per-page");
    }

    private static List<String> namesIn(JsonNode schema) {
        List<String> names = new ArrayList<>();
        JsonNode whole = open.resolve(schema);
        whole.path("enum").forEach(name -> names.add(name.asText()));
        whole.forEach(part -> names.addAll(namesIn(part)));
        return names;
    }

    @Test
    void typesAreGeneratedFromWhatIsServedAndItNamesNoHost() throws Exception {
        JsonNode built = JSON.readTree(
                Files.readString(UnpackedArchive.CHECKOUT.resolve("gateway/target/openapi/openapi.json")));
        assertThat(api.get("paths")).isEqualTo(built.get("paths"));
        assertThat(api.get("components")).isEqualTo(built.get("components"));
        assertThat(api.path("servers")).isEmpty();
    }
}
