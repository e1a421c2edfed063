package dev.ninefold.gateway.http.openapi;

import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponse;
import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponses;
import static org.eclipse.microprofile.openapi.OASFactory.createContent;
import static org.eclipse.microprofile.openapi.OASFactory.createHeader;
import static org.eclipse.microprofile.openapi.OASFactory.createMediaType;
import static org.eclipse.microprofile.openapi.OASFactory.createOperation;
import static org.eclipse.microprofile.openapi.OASFactory.createParameter;
import static org.eclipse.microprofile.openapi.OASFactory.createPathItem;
import static org.eclipse.microprofile.openapi.OASFactory.createRequestBody;
import static org.eclipse.microprofile.openapi.OASFactory.createSchema;

import dev.ninefold.formats.write.Format;
import dev.ninefold.gateway.http.endpoints.JobResource;
import dev.ninefold.gateway.http.endpoints.JobStreamEndpoint;
import dev.ninefold.gateway.http.endpoints.LayoutEndpoint;
import dev.ninefold.gateway.http.endpoints.OperationEndpoint;
import dev.ninefold.gateway.http.exchange.AcceptHeader;
import dev.ninefold.jobs.option.Option;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.Components;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.Paths;
import org.eclipse.microprofile.openapi.models.media.Content;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;

/**
 * Completes the OpenAPI description when the gateway is built. Quarkus has by then described the REST resources and
 * their records, and read {@code META-INF/openapi.yaml}. The operations, options and names come from their tables.
 */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public final class OpenApiCompleter implements OASFilter {
    private static final String ANY_RECORD = "AnyRecord";

    @Override
    public void filterOpenAPI(OpenAPI api) {
        Components components = api.getComponents();
        OptionSchemas.tables().forEach(components::addSchema);
        components.getSchemas().values().forEach(OpenApiCompleter::requireEveryField);

        Paths paths = api.getPaths();
        Schema anyRecord = createSchema().description("A record of the job's operation.");
        for (dev.ninefold.jobs.Operation operation : dev.ninefold.jobs.Operation.values()) {
            paths.addPathItem("/v1/" + operation, createPathItem().POST(describe(operation)));
            anyRecord.addAnyOf(OptionSchemas.ref(recordName(operation)));
        }
        components.addSchema(ANY_RECORD, anyRecord);
        Operation results = paths.getPathItem("/v1/jobs/{id}/results").getGET();
        results.getResponses().addAPIResponse("200", results(ANY_RECORD));

        addOptions(results, JobStreamEndpoint.RESULT_OPTIONS);
        addOptions(paths.getPathItem("/v1/layout").getGET(), LayoutEndpoint.GET_OPTIONS);
        addOptions(paths.getPathItem("/v1/layout").getPOST(), LayoutEndpoint.POST_OPTIONS);
        addOptions(paths.getPathItem("/v1/jobs").getGET(), JobResource.LIST_OPTIONS);
        addOptions(paths.getPathItem("/v1/jobs/{id}").getDELETE(), JobResource.DELETE_OPTIONS);
        paths.getPathItems().values().stream()
                .flatMap(path -> path.getOperations().values().stream())
                .forEach(route -> route.getResponses().addAPIResponse("default", response("Problem")));
    }

    /**
     * Jackson writes every field of a Java record, null or not. A schema from the YAML file lists its required fields
     * itself.
     */
    private static void requireEveryField(Schema schema) {
        Map<String, Schema> fields = schema.getProperties();
        if (fields != null && schema.getRequired() == null) {
            schema.required(List.copyOf(fields.keySet()));
        }
    }

    private static String recordName(dev.ninefold.jobs.Operation operation) {
        String name = operation.toString();
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1) + "Record";
    }

    private static Operation describe(dev.ninefold.jobs.Operation operation) {
        APIResponse results = results(recordName(operation))
                .addHeader("Location", createHeader().ref("#/components/headers/Location"));
        Operation post = createOperation()
                .operationId(operation.toString())
                .summary(operation.summary())
                .addTag("puzzles")
                .responses(createAPIResponses()
                        .addAPIResponse("200", results)
                        .addAPIResponse("202", response("Accepted")));
        if (operation.readsPuzzles()) {
            post.requestBody(createRequestBody().ref("#/components/requestBodies/Puzzles"));
        }
        addOptions(post, OperationEndpoint.options(operation));
        return post.addParameter(createParameter().ref("#/components/parameters/Prefer"))
                .addParameter(createParameter().ref("#/components/parameters/IdempotencyKey"));
    }

    private static APIResponse results(String record) {
        // Swagger UI asks for the first type.
        Content content = createContent().addMediaType(AcceptHeader.type(Format.JSONL), createMediaType());
        // Where formats share a type, Accept chooses the first.
        Set<String> described = new HashSet<>();
        for (Format format : Format.values()) {
            Schema schema = switch (format) {
                case JSONL -> OptionSchemas.ref(record);
                case JSON -> OptionSchemas.listOf(OptionSchemas.ref(record));
                case PDF -> createSchema().addType(SchemaType.STRING).format("binary");
                default -> createSchema().addType(SchemaType.STRING);
            };
            if (described.add(format.mediaType())) {
                content.addMediaType(format.mediaType(), createMediaType().schema(schema));
            }
        }
        APIResponse results = createAPIResponse()
                .description("The results in input order: in `jsonl` a record a line, in `json` an array of them."
                        + " If the job fails on the way, the connection is broken off.")
                .content(content);
        for (String header : List.of("Ninefold-Job-State", "Ninefold-Seed")) {
            results.addHeader(header, createHeader().ref("#/components/headers/" + header));
        }
        return results;
    }

    private static APIResponse response(String name) {
        return createAPIResponse().ref("#/components/responses/" + name);
    }

    private static void addOptions(Operation route, List<Option<?>> options) {
        for (Option<?> option : options) {
            Schema schema = OptionSchemas.of(option);
            Parameter parameter = createParameter()
                    .name(option.name())
                    .in(Parameter.In.QUERY)
                    .description(option.description())
                    .schema(schema);
            // A list is one value with commas, since an option may not be given twice.
            route.addParameter(schema.getItems() == null ? parameter : parameter.explode(false));
        }
    }
}
