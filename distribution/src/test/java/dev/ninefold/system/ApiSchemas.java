package dev.ninefold.system;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaValidatorsConfig;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Validates values against the schemas of an OpenAPI 3.1 description. */
public final class ApiSchemas {
    private static final JsonSchemaFactory FACTORY = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012);
    private static final SchemaValidatorsConfig WITH_FORMATS =
            SchemaValidatorsConfig.builder().formatAssertionsEnabled(true).build();

    private final JsonNode api;
    private final boolean closed;
    private final Map<JsonNode, JsonSchema> compiled = new HashMap<>();

    /** With {@code closed}, a field that no schema names is a fault, at any depth. */
    public ApiSchemas(JsonNode api, boolean closed) {
        this.api = api;
        this.closed = closed;
    }

    /** The part of the description that a node stands for, which is itself unless it is a reference. */
    public JsonNode resolve(JsonNode node) {
        return node.has("$ref") ? api.requiredAt(node.get("$ref").asText().substring(1)) : node;
    }

    public List<String> faults(JsonNode schema, JsonNode value) {
        return compiled.computeIfAbsent(schema, this::compile).validate(value).stream()
                .map(ValidationMessage::getMessage)
                .toList();
    }

    private JsonSchema compile(JsonNode schema) {
        ObjectNode root = schema.deepCopy();
        root.putObject("components")
                .set("schemas", api.requiredAt("/components/schemas").deepCopy());
        if (closed) {
            for (JsonNode parent : root.findParents("additionalProperties")) {
                if (parent.get("additionalProperties").isBoolean()) {
                    ((ObjectNode) parent).remove("additionalProperties");
                }
            }
            close(root);
            closeValuesWithin(root);
        }
        return FACTORY.getSchema(root, WITH_FORMATS);
    }

    /** A schema that is only a part of an {@code allOf} stays open, as the other parts have fields too. */
    private static void closeValuesWithin(JsonNode node) {
        node.forEach(ApiSchemas::closeValuesWithin);
        node.path("properties").forEach(ApiSchemas::close);
        if (node.has("items")) {
            close(node.get("items"));
        }
    }

    private static void close(JsonNode schema) {
        ((ObjectNode) schema).put("unevaluatedProperties", false);
    }
}
