package dev.ninefold.gateway.http;

import dev.ninefold.formats.internal.packed.PackedWriter;
import dev.ninefold.formats.internal.packed.Packing;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.Output;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.gateway.limits.Problem;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.OutputOptions;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.MIMEHeader;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The form in which a reply shows results: {@code format=} if given, else {@code Accept}, else the job's own format,
 * else {@code jsonl}.
 *
 * @param packed whether the client is Ninefold's command line, which writes the output itself
 */
record Presentation(Output output, boolean packed) {
    private static final Set<String> JSON_LINES = Set.of("application/jsonl", "application/jsonlines");

    /** Chooses from the request, over the options that the job was submitted with. */
    static Presentation of(Exchange exchange, Options stored, Options query) {
        if (exchange.header("Accept").equals(Packing.MEDIA_TYPE)) {
            return new Presentation(Output.of(Format.JSONL), true);
        }
        Options asked = query;
        if (!query.has(OutputOptions.FORMAT)) {
            asked = accepted(exchange.context().parsedHeaders().accept())
                    .map(format -> query.withDefault(OutputOptions.FORMAT, format))
                    .orElse(query);
        }
        return new Presentation(OutputOptions.output(stored.overriddenBy(asked), Format.JSONL), false);
    }

    /** The best format that the header names; empty if it will take anything. The ranges come sorted by weight. */
    private static Optional<Format> accepted(List<MIMEHeader> ranges) {
        for (MIMEHeader range : ranges) {
            String type = range.value().strip();
            if (range.weight() == 0) {
                continue;
            } else if (type.endsWith("/*")) {
                return type.equals("text/*") ? Optional.of(Format.LINE) : Optional.empty();
            } else if (JSON_LINES.contains(type)) {
                return Optional.of(Format.JSONL);
            }
            for (Format format : Format.values()) {
                if (bare(format).equalsIgnoreCase(type)) {
                    return Optional.of(format);
                }
            }
        }
        if (ranges.isEmpty()) {
            return Optional.empty();
        }
        Object[] types = Arrays.stream(Format.values())
                .map(Presentation::bare)
                .distinct()
                .toArray();
        throw new Problem(Problem.NOT_ACCEPTABLE, "results come as " + Option.names(types));
    }

    private static String bare(Format format) {
        return format.mediaType().split(";", 2)[0];
    }

    ResultWriter open(Exchange exchange, Report report, OutputStream body) throws IOException {
        exchange.response()
                .putHeader(
                        HttpHeaders.CONTENT_TYPE,
                        packed ? Packing.MEDIA_TYPE : output.format().mediaType())
                .putHeader(HttpHeaders.VARY, "Accept");
        if (packed) {
            return new PackedWriter(body);
        }
        ResultWriter writer = output.open(report, body);
        return output.format().isBook()
                ? new BookMeter(writer, output.format(), exchange.held().book())
                : writer;
    }
}
