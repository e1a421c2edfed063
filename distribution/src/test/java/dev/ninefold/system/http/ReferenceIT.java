package dev.ninefold.system.http;

import static dev.ninefold.system.ApiFixtures.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.grid.Rule;
import dev.ninefold.logic.Technique;
import dev.ninefold.system.SharedStandalone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The routes {@code /v1/layout} and {@code /v1/catalog}. */
class ReferenceIT {
    private final HttpApiClient client = SharedStandalone.SERVER.client();

    @ParameterizedTest
    @CsvSource({
        "'', 81, 27, r9c9",
        "variant=x&box=2x3, 36, 20, r6c6",
        "variant=samurai, 369, 131, r21c21",
        "variant=cube, 729, 486, l9r9c9",
        "puzzle=.2.4.4.221434321, 16, 12, r4c4"
    })
    void describesALayout(String query, int cells, int houses, String last) throws Exception {
        JsonNode layout = HttpApiClient.json(client.get("/v1/layout?" + query));
        assertThat(layout.path("cells").findValuesAsText("name")).hasSize(cells).endsWith(last);
        assertThat(layout.path("houses")).hasSize(houses);
    }

    @Test
    void wallsFollowAJigsawsRegionsAndSymbolsItsPuzzle() throws Exception {
        JsonNode layout = HttpApiClient.json(
                client.get("/v1/layout?variant=jigsaw&regions=1112132233423444&puzzle=ABCD............"));
        assertThat(layout.at("/cells/1/walls").toString()).isEqualTo("[\"top\",\"bottom\"]");
        assertThat(layout.path("symbols").asText()).isEqualTo("ABCD");
    }

    @ParameterizedTest
    @CsvSource({
        "variant=jigsaw, regions",
        "variant=cube&box=2x2, 3x3 boxes",
        "regions=1122, only a jigsaw",
        "symbols=1-4, 9 symbols",
        "puzzle=123, cells",
        "rules=cage:x:r1c1, the rule cage",
        "rules=odd::r5c5&box=2x2, the rule odd",
        "rules=odd::r5c5&puzzle=.2.4.4.221434321, the rule odd",
        "rules=odd::r1c1&variant=samurai, the rule odd",
        "colour=red, colour"
    })
    void refusesWhatIsNoLayout(String query, String words) throws Exception {
        assertProblem(client.get("/v1/layout?" + query), 400, words);
    }

    @Test
    void givesRulesTheirDrawingAndThePeersThatNoHouseExplains() throws Exception {
        String rules = "cage:7:r2c3,r3c3,r3c4;sandwich:5:r0c1";
        JsonNode layout = HttpApiClient.json(client.get("/v1/layout?box=2x2&rules=" + rules));
        assertThat(layout.path("ruleNames")).hasToString("[\"cage\",\"sandwich\"]");
        assertThat(layout.at("/rules/1/cells")).hasSize(4);
        assertThat(layout.path("peers").findValuesAsText("cell")).containsExactly("r2c3", "r3c4");
        assertThat(layout.at("/peers/0/sees")).hasToString("[\"r3c4\"]");
        assertThat(layout.at("/drawing/decorations").findValuesAsText("text")).contains("7", "5");
        assertThat(layout.at("/drawing/bounds/top").asDouble()).isNegative();
        assertThat(layout.at("/drawing/key")).hasSize(2);
        assertThat(HttpApiClient.json(client.post("/v1/layout?box=2x2", rules))).isEqualTo(layout);

        JsonNode knights = HttpApiClient.json(client.get("/v1/layout?variant=anti-knight"));
        assertThat(knights.at("/peers/0")).hasToString("{\"cell\":\"r1c2\",\"sees\":[\"r2c4\"]}");
    }

    @Test
    void takesTheLongestListOfRulesAsABody() throws Exception {
        String most = "thermo::r1c1,r1c2,r1c3;".repeat(Rule.MAX_RULES);
        assertThat(HttpApiClient.json(client.post("/v1/layout", most)).path("rules"))
                .hasSize(Rule.MAX_RULES);
        assertProblem(client.post("/v1/layout", most + "odd::r1c1"), 400, "at most");
        assertProblem(client.post("/v1/layout", "thermo::r1c1,r3c3"), 400, "the rule thermo");
        assertProblem(client.post("/v1/layout", " ".repeat(2 << 20)), 413, "bytes");
    }

    @Test
    void listsEveryTechniqueWithItsTitle() throws Exception {
        JsonNode techniques = HttpApiClient.json(client.get("/v1/catalog")).path("techniques");
        assertThat(techniques.findValuesAsText("title"))
                .hasSameSizeAs(Technique.values())
                .contains("XY-wing");
    }

    @Test
    void listsEveryRuleWithWhatItsEditorAsksFor() throws Exception {
        JsonNode rules = HttpApiClient.json(client.get("/v1/catalog")).path("rules");
        assertThat(rules.findValuesAsText("name")).isEqualTo(Rule.names());
        assertThat(rules.findValuesAsText("title")).doesNotHaveDuplicates();
        assertThat(rules)
                .map(JsonNode::toString)
                .contains(
                        "{\"name\":\"difference\",\"title\":\"White dot\",\"cells\":\"pair\",\"value\":\"optional\"}",
                        "{\"name\":\"x-sum\",\"title\":\"X-sum\",\"cells\":\"row-or-column\",\"value\":\"required\"}");
    }
}
