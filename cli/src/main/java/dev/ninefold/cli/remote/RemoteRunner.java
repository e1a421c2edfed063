package dev.ninefold.cli.remote;

import dev.ninefold.formats.read.UnreadableInputException;
import dev.ninefold.formats.record.BatchConsumer;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.PlainSolutions;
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
import java.util.List;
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

    private final GatewayClient gateway;
    private final Duration pause;
    private long received;

    /** The job's state according to the header of the reply that is being read; null before there is one. */
    private @Nullable String state;

    private volatile @Nullable String liveJob;

    public RemoteRunner(GatewayClient gateway) {
        this(gateway, PAUSE);
    }

    RemoteRunner(GatewayClient gateway, Duration pause) {
        this.gateway = gateway;
        this.pause = pause;
    }

    /**
     * Submits a job and writes its results. {@code accepted} is given the job's id, unless the request was small enough
     * to be answered without a job.
     */
    public void run(Request request, Entries entries, ResultWriter writer, Consumer<String> accepted)
            throws IOException {
        String query = request.options().texts().entrySet().stream()
                .map(option -> option.getKey() + "=" + GatewayClient.encode(option.getValue()))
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

    /**
     * The id of the job whose results are being read, unless the server has said that it will never finish. Any thread
     * may call it.
     */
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
            throw gateway.connectionLost(e);
        }
        try {
            entries.forEach(sending(packed), () -> Uncheck.run(packed::flush));
        } catch (UncheckedIOException e) {
            throw gateway.uploadLost(e);
        } catch (IOException e) {
            // Without its end mark the upload never becomes a job.
            call.disconnect();
            throw e;
        }
        try {
            packed.finish();
        } catch (IOException e) {
            throw gateway.uploadLost(e);
        }
    }

    private static BatchConsumer<Entry> sending(PackedWriter packed) {
        return new BatchConsumer<>() {
            @Override
            public void accept(Entry entry) {
                acceptAll(List.of(entry));
            }

            @Override
            public void acceptAll(List<Entry> batch) {
                Uncheck.run(() -> packed.writeEntries(batch));
            }
        };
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
            } catch (GatewayClient.RefusedException e) {
                liveJob = null;
                throw e;
            } catch (DroppedException e) {
                writer.flush();
                // A running job may have nothing to send for hours, so a timeout, here or at a proxy, does not count as
                // a failure.
                failures = received > before || e.isTimeout() || "running".equals(state) ? 0 : failures;
                gateway.useNextAddress();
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
        String path = GatewayClient.jobPath(id) + "/results?from=" + (received + 1);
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
            // A download resumes at a whole record, so subtotals from before a dropped connection are discarded.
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
                PlainSolutions more = packed.readPlainSolutions();
                if (more != null) {
                    merge.writeAll(more);
                    received += more.size();
                }
            }
        }
    }

    private interface Transfer<T extends @Nullable Object> {
        T get() throws IOException;
    }

    /**
     * Turns the network's failures, which are worth another try, into {@link DroppedException}. Refusals and damaged
     * data pass unchanged.
     */
    private <T extends @Nullable Object> T overNetwork(Transfer<T> transfer) throws IOException {
        try {
            return transfer.get();
        } catch (GatewayClient.RefusedException | UnreadableInputException e) {
            throw e;
        } catch (GatewayClient.BusyException e) {
            throw new DroppedException(e.getMessage(), e);
        } catch (IOException e) {
            throw new DroppedException(gateway.connectionLost(e).getMessage(), e);
        }
    }

    private static final class DroppedException extends IOException {
        private static final long serialVersionUID = 1;

        DroppedException(@Nullable String message, IOException cause) {
            super(message, cause);
        }

        boolean isTimeout() {
            return getCause() instanceof SocketTimeoutException;
        }
    }
}
