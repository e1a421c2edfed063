package dev.ninefold.gateway.http;

import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponse;
import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponses;
import static org.eclipse.microprofile.openapi.OASFactory.createContent;
import static org.eclipse.microprofile.openapi.OASFactory.createMediaType;
import static org.eclipse.microprofile.openapi.OASFactory.createOperation;
import static org.eclipse.microprofile.openapi.OASFactory.createParameter;
import static org.eclipse.microprofile.openapi.OASFactory.createPathItem;
import static org.eclipse.microprofile.openapi.OASFactory.createRequestBody;
import static org.eclipse.microprofile.openapi.OASFactory.createSchema;

import dev.ninefold.formats.write.Format;
import dev.ninefold.jobs.option.Option;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.Paths;
import org.eclipse.microprofile.openapi.models.media.Content;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;

/** Completes {@code META-INF/openapi.yaml} with the operations and options, from the tables that define them. */
public final class ApiDescription implements OASFilter {
    @Override
    public void filterOpenAPI(OpenAPI api) {
        Paths paths = api.getPaths();
        Content results = createContent();
        for (Format format : Format.values()) {
            results.addMediaType(format.mediaType(), createMediaType());
        }
        Objects.requireNonNull(api.getComponents().getResponses().get("Results"))
                .content(results);
        for (dev.ninefold.jobs.Operation operation : dev.ninefold.jobs.Operation.values()) {
            paths.addPathItem("/v1/" + operation, createPathItem().POST(describe(operation)));
        }
        addOptions(paths.getPathItem("/v1/layout").getGET(), ReferenceEndpoints.LAYOUT_OPTIONS);
        addOptions(paths.getPathItem("/v1/jobs").getGET(), JobEndpoints.LIST_OPTIONS);
        addOptions(paths.getPathItem("/v1/jobs/{id}").getDELETE(), JobEndpoints.DELETE_OPTIONS);
        addOptions(paths.getPathItem("/v1/jobs/{id}/results").getGET(), JobEndpoints.RESULT_OPTIONS);
    }

    private static Operation describe(dev.ninefold.jobs.Operation operation) {
        Operation post = createOperation()
                .operationId(operation.toString())
                .summary(operation.summary())
                .addTag("puzzles")
                .responses(createAPIResponses()
                        .addAPIResponse("200", response("Results"))
                        .addAPIResponse("202", response("Job"))
                        .addAPIResponse("default", response("Problem")));
        if (operation.readsPuzzles()) {
            post.requestBody(createRequestBody().ref("#/components/requestBodies/Puzzles"));
        }
        addOptions(post, OperationEndpoint.options(operation));
        return post.addParameter(createParameter().ref("#/components/parameters/Prefer"))
                .addParameter(createParameter().ref("#/components/parameters/IdempotencyKey"));
    }

    private static APIResponse response(String name) {
        return createAPIResponse().ref("#/components/responses/" + name);
    }

    private static void addOptions(Operation route, List<Option<?>> options) {
        for (Option<?> option : options) {
            Schema.SchemaType type = option.isFlag()
                    ? Schema.SchemaType.BOOLEAN
                    : option.label().equals("N") ? Schema.SchemaType.INTEGER : Schema.SchemaType.STRING;
            route.addParameter(createParameter()
                    .name(option.name())
                    .in(Parameter.In.QUERY)
                    .description(option.description())
                    .schema(createSchema().addType(type)));
        }
    }
}
