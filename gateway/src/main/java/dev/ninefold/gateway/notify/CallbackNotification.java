package dev.ninefold.gateway.notify;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.journal.Journal;
import dev.ninefold.gateway.limits.CallbackAllowlist;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.gateway.results.JobView;
import dev.ninefold.gateway.submit.Backlog;
import dev.ninefold.messaging.process.StartupFailure;
import dev.ninefold.messaging.protocol.JobFact;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Posts a job to its callback URL when it has ended, and retries until the receiver takes it or the job is gone. */
@Singleton
final class CallbackNotification implements Notification {
    private static final Logger LOG = Logger.getLogger(CallbackNotification.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(15);

    /** For each owner, host and port, so that a slow receiver holds up no other. */
    private static final int MAX_CONCURRENT_CALLS = 8;

    /** The outcome of one call. A final one is not retried. */
    private record Attempt(boolean isFinal, String outcome, String retryAfter) {}

    private final Journal journal;
    private final Backlog backlog;
    private final CallbackAllowlist hosts;
    private final ObjectMapper json;
    private final WebhookSigner signer;
    private final Map<String, Semaphore> slots = new ConcurrentHashMap<>();
    private @Nullable HttpClient client;

    CallbackNotification(
            Journal journal,
            Backlog backlog,
            CallbackAllowlist hosts,
            ObjectMapper json,
            @ConfigProperty(name = "ninefold.callback.secret") Optional<List<String>> secrets) {
        this.journal = journal;
        this.backlog = backlog;
        this.hosts = hosts;
        this.json = json;
        signer = new WebhookSigner(secrets.orElse(List.of()));
    }

    /** Runs before the server listens. */
    static void requireSecret(
            @Observes @Priority(0) StartupEvent event,
            CallbackAllowlist hosts,
            @ConfigProperty(name = "ninefold.callback.secret") Optional<List<String>> secrets) {
        try {
            if (new WebhookSigner(secrets.orElse(List.of())).hasShortKey()) {
                LOG.warn("NINEFOLD_CALLBACK_SECRET has under 24 bytes, so it could be guessed");
            }
            if (hosts.isEmpty() || secrets.isPresent()) {
                return;
            }
        } catch (IllegalArgumentException e) {
            // The exception's text would show a part of the secret.
        }
        StartupFailure.halt(
                "callbacks need a key in NINEFOLD_CALLBACK_SECRET, in base64, such as 'openssl rand -base64 32' prints");
    }

    @Override
    public boolean isOwed(Job job) {
        return job.owedCallback().isPresent();
    }

    @Override
    public void deliver(Job job) throws IOException, InterruptedException {
        for (Optional<String> url = job.owedCallback(); url.isPresent(); url = job.owedCallback()) {
            Attempt attempt = call(url.get(), job);
            if (attempt.isFinal()) {
                LOG.infof("The callback %s", attempt.outcome());
            } else {
                backOff(job, attempt);
            }
            if (attempt.isFinal() || job.isGone(Instant.now())) {
                journal.markDelivered(job.id(), new JobFact.Callback(url.get()));
                return;
            }
        }
    }

    private static void backOff(Job job, Attempt failed) throws InterruptedException {
        Instant ended = Objects.requireNonNull(job.snapshot().end()).finished();
        Duration pause = CallbackBackoff.pause(
                Duration.between(ended, Instant.now()),
                failed.retryAfter(),
                ThreadLocalRandom.current().nextDouble());
        LOG.warnf("The callback %s; the next try is in %d s", failed.outcome(), pause.toSeconds());
        Thread.sleep(pause);
    }

    private Attempt call(String url, Job job) throws IOException, InterruptedException {
        URI address;
        try {
            address = hosts.require(url);
        } catch (HttpProblem unlisted) {
            return new Attempt(false, "was not made: " + unlisted.getMessage(), "");
        }
        byte[] body = json.writeValueAsBytes(JobView.of(job, backlog));
        Semaphore slot = slots.computeIfAbsent(
                job.snapshot().spec().owner() + " " + address.getHost().toLowerCase(Locale.ROOT) + " "
                        + address.getPort(),
                _ -> new Semaphore(MAX_CONCURRENT_CALLS, true));
        slot.acquire();
        try {
            HttpResponse<InputStream> reply =
                    client().send(signed(address, "msg_" + job.id(), body), HttpResponse.BodyHandlers.ofInputStream());
            // The body is not wanted, and might never end.
            reply.body().close();
            int status = reply.statusCode();
            return new Attempt(
                    status / 100 == 2 || status == HttpProblem.GONE,
                    "got " + status,
                    reply.headers().firstValue("Retry-After").orElse(""));
        } catch (IOException e) {
            return new Attempt(false, "failed (" + e.getClass().getSimpleName() + ")", "");
        } finally {
            slot.release();
        }
    }

    private HttpRequest signed(URI address, String id, byte[] body) {
        long timestamp = Instant.now().getEpochSecond();
        return HttpRequest.newBuilder(address)
                .timeout(TIMEOUT)
                .header("Content-Type", "application/json")
                .header("webhook-id", id)
                .header("webhook-timestamp", Long.toString(timestamp))
                .header("webhook-signature", signer.sign(id, timestamp, body))
                .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
    }

    /** Created on first use, since that slows start-up and most gateways make no callbacks. */
    private synchronized HttpClient client() {
        if (client == null) {
            client = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .followRedirects(HttpClient.Redirect.NEVER)
                    .build();
        }
        return client;
    }
}
