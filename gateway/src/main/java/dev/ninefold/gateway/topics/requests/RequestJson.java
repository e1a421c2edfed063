package dev.ninefold.gateway.topics.requests;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The value of a message of the requests topic.
 *
 * @param options as they were sent
 * @param puzzles a body such as HTTP takes; empty if the message has no puzzles
 */
record RequestJson(Operation operation, Options options, String puzzles) {
    private static final String FORM = "a request is a JSON object with operation, options and puzzles";
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .build();

    /** Throws an {@link HttpProblem} or an {@link OptionException} that names what is wrong. */
    static RequestJson parse(byte @Nullable [] value) {
        try (JsonParser in = JSON.createParser(value == null ? new byte[0] : value)) {
            require(value != null && in.nextToken() == JsonToken.START_OBJECT, FORM);
            require(in.currentLocation().getByteOffset() >= 0, "a request must be in UTF-8");
            RequestJson request = fields(in, Objects.requireNonNull(value));
            require(in.nextToken() == null, "a message holds one request, but more follows it");
            return request;
        } catch (IOException e) {
            String place = e instanceof JsonProcessingException json && json.getLocation() != null
                    ? " at byte " + json.getLocation().getByteOffset()
                    : "";
            throw new HttpProblem(HttpProblem.BAD_REQUEST, "the JSON is broken" + place + "; " + FORM);
        }
    }

    private static RequestJson fields(JsonParser in, byte[] value) throws IOException {
        Operation operation = null;
        Map<String, String> options = new HashMap<>();
        String puzzles = "";
        Set<String> seen = new HashSet<>();
        while (in.nextToken() == JsonToken.FIELD_NAME) {
            String name = in.currentName();
            require(seen.add(name), "the field '" + name + "' is given twice");
            if (in.nextToken() == JsonToken.VALUE_NULL) {
                continue;
            }
            switch (name) {
                case "operation" ->
                    operation = Operation.named(in.currentToken().isScalarValue() ? in.getText() : text(in, value));
                case "options" -> readOptions(in, options);
                case "puzzles" -> puzzles = "{\"puzzles\":" + text(in, value) + "}";
                // Ignoring a field such as "variant" would give a wrong answer.
                default ->
                    throw new HttpProblem(
                            HttpProblem.BAD_REQUEST,
                            "there is no field '" + name + "'; " + FORM
                                    + ", and your own data goes in its key or headers");
            }
        }
        if (operation == null) {
            throw new HttpProblem(HttpProblem.BAD_REQUEST, "the request names no operation; " + FORM);
        }
        require(!operation.readsPuzzles() || !puzzles.isEmpty(), operation + " needs puzzles");
        require(
                operation.readsPuzzles() || puzzles.isEmpty() || puzzles.matches("[^\\[]*\\[\\s*]}"),
                operation + " takes no puzzles");
        return new RequestJson(operation, new Options(options), puzzles);
    }

    /** The current value, as it was written. */
    private static String text(JsonParser in, byte[] value) throws IOException {
        int start = (int) in.currentTokenLocation().getByteOffset();
        in.skipChildren().finishToken();
        return new String(value, start, (int) in.currentLocation().getByteOffset() - start, StandardCharsets.UTF_8);
    }

    private static void readOptions(JsonParser in, Map<String, String> options) throws IOException {
        require(in.currentToken() == JsonToken.START_OBJECT, "options is an object, such as {\"variant\":\"x\"}");
        while (in.nextToken() == JsonToken.FIELD_NAME) {
            String name = in.currentName();
            if (in.nextToken() != JsonToken.VALUE_NULL) {
                require(options.put(name, optionText(in, name)) == null, "the option '" + name + "' is given twice");
            }
        }
    }

    /** A list stands for its items with commas between them. */
    private static String optionText(JsonParser in, String name) throws IOException {
        List<String> items = new ArrayList<>();
        boolean list = in.currentToken() == JsonToken.START_ARRAY;
        while (list ? in.nextToken() != JsonToken.END_ARRAY : items.isEmpty()) {
            require(
                    in.currentToken().isScalarValue(),
                    "the option '" + name + "' must be a string, a number, true or false");
            // Some languages write every number with a decimal point, such as 100.0.
            items.add(in.currentToken().isNumeric() ? in.getText().replaceFirst("\\.0+$", "") : in.getText());
        }
        return String.join(",", items);
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new HttpProblem(HttpProblem.BAD_REQUEST, otherwise);
        }
    }
}
