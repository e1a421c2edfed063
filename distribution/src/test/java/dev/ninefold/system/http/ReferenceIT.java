package dev.ninefold.system.http;

import static dev.ninefold.system.ApiFixtures.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.benchmarks.harness.HttpApiClient;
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
        "colour=red, colour"
    })
    void refusesWhatIsNoLayout(String query, String words) throws Exception {
        assertProblem(client.get("/v1/layout?" + query), 400, words);
    }

    @Test
    void listsEveryTechniqueWithItsTitle() throws Exception {
        JsonNode techniques = HttpApiClient.json(client.get("/v1/catalog")).path("techniques");
        assertThat(techniques.findValuesAsText("title"))
                .hasSameSizeAs(Technique.values())
                .contains("XY-wing");
    }
}
