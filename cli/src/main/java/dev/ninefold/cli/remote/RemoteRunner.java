package dev.ninefold.cli.remote;

import dev.ninefold.formats.read.UnreadableInputException;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.packed.PackedReader;
import dev.ninefold.jobs.packed.PackedWriter;
import dev.ninefold.jobs.packed.Packing;
import dev.ninefold.jobs.run.SubtotalMerger;
import dev.ninefold.jobs.task.Subtotal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.ProtocolException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Runs a job on a cluster. Files are read and results are written here, by the code that a local run uses, and only
 * packed records travel. That is why the output is the same.
 */
public final class RemoteRunner {
    /** Reads the input of a job. */
    public interface Entries {
        /** {@code beforeWaiting} runs whenever more input is slow to come. */
        void forEach(Consumer<Entry> consumer, Runnable beforeWaiting) throws IOException;
    }

    /** A dropped download is tried again for about a minute, which is long enough for a gateway to restart. */
    private static final int ATTEMPTS = 60;

    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final Gateway gateway;
    private final Duration pause;
    private long received;

    /** The job's state as the reply that is being read began, if it has begun. */
    private @Nullable String state;

    private volatile @Nullable String liveJob;

    public RemoteRunner(Gateway gateway) {
        this(gateway, PAUSE);
    }

    RemoteRunner(Gateway gateway, Duration pause) {
        this.gateway = gateway;
        this.pause = pause;
    }

    /** Submits a job and writes its results. {@code accepted} learns the id, unless the answer came in one piece. */
    public void run(Request request, Entries entries, ResultWriter writer, Consumer<String> accepted)
            throws IOException {
        String query = request.options().texts().entrySet().stream()
                .map(option -> option.getKey() + "=" + Gateway.encode(option.getValue()))
                .collect(Collectors.joining("&"));
        HttpURLConnection call = gateway.connect("POST", "v1/" + request.operation() + "?" + query, Packing.MEDIA_TYPE);
        upload(call, entries);
        InputStream body = gateway.body(call);
        String location = call.getHeaderField("Location");
        if (location == null) {
            copy(body, writer);
            return;
        }
        String id = location.substring(location.lastIndexOf('/') + 1);
        accepted.accept(id);
        follow(id, body, writer);
    }

    /** Writes a stored job's results, waiting for those that are not there yet. */
    public void download(String id, ResultWriter writer) throws IOException {
        follow(id, null, writer);
    }

    /** The job that is being followed, unless the server has said that it will never be whole. Any thread may ask. */
    public Optional<String> liveJob() {
        return Optional.ofNullable(liveJob);
    }

    private void upload(HttpURLConnection call, Entries entries) throws IOException {
        PackedWriter packed;
        try {
            packed = new PackedWriter(call.getOutputStream());
        } catch (ProtocolException refused) {
            return;
        } catch (IOException e) {
            throw gateway.lost(e);
        }
        try {
            entries.forEach(entry -> Uncheck.run(() -> packed.write(entry)), () -> Uncheck.run(packed::flush));
        } catch (UncheckedIOException e) {
            throw gateway.lostUpload(e);
        } catch (IOException e) {
            // Without its end mark the upload never becomes a job.
            call.disconnect();
            throw e;
        }
        try {
            packed.finish();
        } catch (IOException e) {
            throw gateway.lostUpload(e);
        }
    }

    private void follow(String id, @Nullable InputStream first, ResultWriter writer) throws IOException {
        InputStream body = first;
        liveJob = id;
        for (int failures = 1; ; failures++) {
            long before = received;
            try {
                copy(body == null ? reopen(id) : body, writer);
                if ("cancelled".equals(state)) {
                    liveJob = null;
                    throw new IOException("job " + id + " was cancelled after " + received + " results");
                }
                return;
            } catch (Gateway.RefusedException e) {
                liveJob = null;
                throw e;
            } catch (DroppedException e) {
                writer.flush();
                // A job may have nothing to send for hours. That is no reason to give up, whoever cuts the wait short.
                failures = received > before || e.isSilence() || "running".equals(state) ? 0 : failures;
                gateway.turnToNext();
                if (failures >= ATTEMPTS) {
                    throw new IOException(
                            e.getMessage() + "; get the results with 'ninefold jobs results " + id + "'", e);
                }
            }
            body = null;
            state = null;
            LockSupport.parkNanos(received > before ? 0 : pause.toNanos());
        }
    }

    private InputStream open(String id) throws IOException {
        String path = Gateway.jobPath(id) + "/results?from=" + (received + 1);
        HttpURLConnection call = gateway.connect("GET", path, Packing.MEDIA_TYPE);
        InputStream body = gateway.body(call);
        state = call.getHeaderField("Ninefold-Job-State");
        return body;
    }

    private InputStream reopen(String id) throws IOException {
        return overNetwork(() -> open(id));
    }

    private void copy(InputStream body, ResultWriter writer) throws IOException {
        try (body) {
            PackedReader packed = overNetwork(() -> new PackedReader(body));
            // A download resumes at a whole record, so the parts that came before a drop are of no use.
            ResultWriter merge = new SubtotalMerger(writer);
            while (true) {
                if (!overNetwork(packed::isReady)) {
                    writer.flush();
                }
                Result result = this.<@Nullable Result>overNetwork(packed::readResult);
                if (result == null) {
                    return;
                }
                merge.write(result);
                Subtotal subtotal = Subtotal.in(result);
                received += subtotal == null || subtotal.isLast() ? 1 : 0;
            }
        }
    }

    private interface Transfer<T extends @Nullable Object> {
        T get() throws IOException;
    }

    /** Marks the network's failures, which are worth another try, apart from the writer's and the gateway's. */
    private <T extends @Nullable Object> T overNetwork(Transfer<T> transfer) throws IOException {
        try {
            return transfer.get();
        } catch (Gateway.RefusedException | UnreadableInputException e) {
            throw e;
        } catch (Gateway.BusyException e) {
            throw new DroppedException(e.getMessage(), e);
        } catch (IOException e) {
            throw new DroppedException(gateway.lost(e).getMessage(), e);
        }
    }

    private static final class DroppedException extends IOException {
        private static final long serialVersionUID = 1;

        DroppedException(@Nullable String message, IOException cause) {
            super(message, cause);
        }

        boolean isSilence() {
            return getCause() instanceof SocketTimeoutException;
        }
    }
}
