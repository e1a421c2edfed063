package dev.ninefold.gateway.topics.requests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.option.Options;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RequestJsonTest {
    private static RequestJson parse(String json) {
        return RequestJson.parse(json.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void optionsMayBeAnyPlainValueOrAListAndFieldsComeInAnyOrder() {
        RequestJson request = parse(
                "\uFEFF{ 'puzzles': ['é', [1]],\r\n 'options': {'seed': 9007199254740991, 'rating': 4.20, 'limit': 100.0, 'all': true, 'box': null, 'variant': ['x', 'windoku']}, 'operation': 'solve'}\n");

        assertThat(request)
                .isEqualTo(new RequestJson(
                        Operation.SOLVE,
                        new Options(Map.of(
                                "seed",
                                "9007199254740991",
                                "rating",
                                "4.20",
                                "limit",
                                "100",
                                "all",
                                "true",
                                "variant",
                                "x,windoku")),
                        "{\"puzzles\":[\"é\", [1]]}"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'operation':'generate'}",
                "{'operation':'generate','options':null,'puzzles':null}",
                "{'operation':'generate','options':{},'puzzles':[ ]}"
            })
    void whatATypedClientWritesForNothingIsNothing(String json) {
        assertThat(parse(json).options().texts()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "``|a request is a JSON object",
                "['solve']|a request is a JSON object",
                "{'operation':'solve','puzzles':['1'|broken",
                "{'operation':'generate'}{'operation':'generate'}|more follows",
                "{'puzzles':['1']}|names no operation",
                "{'operation':'solve'}|needs puzzles",
                "{'operation':'generate','puzzles':[[]]}|takes no puzzles",
                "{'operation':'solve','variant':'x','puzzles':['1']}|no field 'variant'",
                "{'operation':'solve','puzzles':['1'],'puzzles':['2']}|given twice",
                "{'operation':'generate','options':{'count':1,'count':2}}|given twice",
                "{'operation':'generate','options':'count=2'}|options is an object",
                "{'operation':'generate','options':{'count':{}}}|must be a string"
            })
    void namesWhatIsWrong(String json, String cause) {
        assertThatThrownBy(() -> parse(json)).isInstanceOf(HttpProblem.class).hasMessageContaining(cause);
    }

    @Test
    void refusesAnotherEncoding() {
        assertThatThrownBy(() -> RequestJson.parse("{\"operation\":\"generate\"}".getBytes(StandardCharsets.UTF_16)))
                .hasMessageContaining("UTF-8");
    }

    @Test
    void aMessageAlwaysGetsTheSameSeedAndAnotherMessageAnother() {
        RequestJson order = parse("{'operation':'generate'}");

        assertThat(TopicRequest.of("0-1-5", order).request())
                .isEqualTo(TopicRequest.of("0-1-5", order).request())
                .isNotEqualTo(TopicRequest.of("0-2-5", order).request());
    }
}
