package dev.ninefold.gateway.http.exchange;

import dev.ninefold.formats.book.OutputRefusedException;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.Output;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.OutputOptions;
import dev.ninefold.jobs.packed.PackedWriter;
import dev.ninefold.jobs.packed.Packing;
import dev.ninefold.jobs.run.RepeatFilter;
import dev.ninefold.jobs.run.SeenPuzzleSet;
import io.vertx.core.http.HttpHeaders;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Map;

/**
 * The format of a reply's results: {@code format=} if given, else {@code Accept}, else the job's own format, else
 * {@code jsonl}.
 *
 * @param packed whether the client is Ninefold's command line, which writes the output itself
 * @param options those of the output, as they apply to this reply
 */
public record ReplyFormat(Output output, boolean packed, Options options) {

    /** Refuses now, and so before any work, words that the format cannot print. */
    public static ReplyFormat of(Options options) throws IOException {
        Output output = OutputOptions.output(options, Format.JSONL);
        try {
            output.check();
        } catch (OutputRefusedException e) {
            throw MeteredWriter.refusal(e);
        }
        return new ReplyFormat(output, false, options);
    }

    /** Whether a record's place in the reply depends on all those before it, so that a reply cannot be resumed. */
    public boolean rearranges() {
        return options.isOn(OutputOptions.UNIQUE) || options.has(OutputOptions.SORT);
    }
    /** Chooses the format. The request's own options override those that the job was submitted with. */
    public static ReplyFormat of(HttpExchange exchange, Options stored, Options query) throws IOException {
        if (exchange.header("Accept").equals(Packing.MEDIA_TYPE)) {
            return new ReplyFormat(Output.of(Format.JSONL), true, new Options(Map.of()));
        }
        Options asked = query;
        if (!query.has(OutputOptions.FORMAT)) {
            Format usual = stored.get(OutputOptions.FORMAT).orElse(Format.JSONL);
            asked = query.withDefault(
                    OutputOptions.FORMAT, exchange.accepted().choose(usual).orElseThrow(ReplyFormat::notAcceptable));
        }
        return of(stored.overriddenBy(asked));
    }

    private static HttpProblem notAcceptable() {
        Object[] types = Arrays.stream(Format.values())
                .map(AcceptHeader::type)
                .distinct()
                .toArray();
        return new HttpProblem(HttpProblem.NOT_ACCEPTABLE, "results come as " + Option.names(types));
    }

    /**
     * A heartbeat that can be sent between two records without changing their meaning; empty if there is none. JSON
     * allows spaces, but in {@code jsonl} they would be a line of their own unless a record came after them.
     */
    public String filler(boolean recordToCome) {
        Format format = output.format();
        return !packed
                        && (format == Format.JSON
                                || (format == Format.JSONL && recordToCome && !options.isOn(OutputOptions.UNIQUE)))
                ? " "
                : "";
    }

    public ResultWriter open(HttpExchange exchange, Report report, OutputStream body) throws IOException {
        exchange.response()
                .putHeader(
                        HttpHeaders.CONTENT_TYPE,
                        packed ? Packing.MEDIA_TYPE : output.format().mediaType())
                .putHeader(HttpHeaders.VARY, "Accept, Accept-Encoding");
        if (packed) {
            return new PackedWriter(body);
        }
        ResultWriter writer = output.open(report, body);
        if (options.isOn(OutputOptions.UNIQUE)) {
            writer = new RepeatFilter(report, new SeenPuzzleSet(), true, writer);
        }
        return output.isHeldWhole() || rearranges()
                ? new MeteredWriter(
                        writer,
                        output,
                        options.has(OutputOptions.SORT),
                        exchange.leases().book())
                : writer;
    }
}
