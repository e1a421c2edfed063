package dev.ninefold.gateway.topics.requests;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.write.Format;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.gateway.submit.Submission;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.option.InputOptions;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.OutputOptions;
import dev.ninefold.jobs.option.ServerOptions;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.task.Task;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * A message whose options have been checked.
 *
 * @param sent as the message has it
 * @param request with defaults such as the seed filled in, the same each time that the message is read
 */
record TopicRequest(Request sent, Request request, Task task, Optional<String> callback, String puzzles)
        implements Submission.Body {
    /**
     * {@code id} names the message. Throws an {@link HttpProblem} or an {@link OptionException} if it cannot be run.
     */
    static TopicRequest of(String id, RequestJson json) {
        Options sent = json.options().without(ServerOptions.CALLBACK);
        if (sent.get(OutputOptions.FORMAT).orElse(Format.JSONL) != Format.JSONL) {
            throw new HttpProblem(
                    HttpProblem.BAD_REQUEST, "replies are records of jsonl; other formats come over HTTP");
        }
        if (sent.isOn(OutputOptions.UNIQUE) || sent.has(OutputOptions.SORT)) {
            throw new HttpProblem(
                    HttpProblem.BAD_REQUEST,
                    "replies are a record a result, in order; 'unique' and 'sort' work over HTTP");
        }
        Request request = new Request(json.operation(), sent).settled(Format.JSONL);
        if (request.options().has(WorkOptions.SEED) && !sent.has(WorkOptions.SEED)) {
            // With a random seed, a repeated reply would differ from the first.
            long seed =
                    UUID.nameUUIDFromBytes(id.getBytes(StandardCharsets.UTF_8)).getLeastSignificantBits()
                            & WorkOptions.MAX_SEED;
            request = new Request(json.operation(), sent.withDefault(WorkOptions.SEED, seed)).settled(Format.JSONL);
        }
        return new TopicRequest(
                new Request(json.operation(), sent),
                request,
                request.task(),
                json.options().get(ServerOptions.CALLBACK),
                json.puzzles());
    }

    /** Whether its seed was derived from the message's id, so that no other message has it. */
    boolean hasOwnSeed() {
        return request.options().has(WorkOptions.SEED) && !sent.options().has(WorkOptions.SEED);
    }

    Service service() {
        return request.operation().service();
    }

    @Override
    public void forEachEntry(Consumer<Entry> consumer) throws IOException {
        InputOptions.reader(request.options(), consumer).readJson(puzzles);
    }

    @Override
    public double fractionRead() {
        return 1;
    }

    /** A retry is the same message read again, so there is nothing to compare. */
    @Override
    public String finish() {
        return "";
    }
}
