package dev.ninefold.cli.output.file;

import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.ResultWriter;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * Makes sure that a destination is either finished or has its finished part kept, exactly once. The part is kept if the
 * guard is closed before {@link #finish}, or if a signal stops the JVM. A signal takes effect between two results,
 * wherever the job's own thread is waiting.
 */
public final class EarlyEndGuard implements ResultWriter, AutoCloseable {
    /** Is told of an early end, on the job's thread or on the shutdown hook's. */
    public interface Listener {
        /** {@code kept} is empty if nothing was finished. */
        void endedEarly(Optional<Destination.KeptOutput> kept, boolean bySignal);

        void couldNotKeep(IOException cause);
    }

    private final Destination destination;
    private final Listener listener;
    private final Thread hook = Thread.ofPlatform().name("keeper").unstarted(this::onSignal);
    private volatile boolean signalled;
    private boolean ended;

    public EarlyEndGuard(Destination destination, Listener listener) {
        this.destination = destination;
        this.listener = listener;
        Runtime.getRuntime().addShutdownHook(hook);
    }

    private interface Call {
        void run() throws IOException;
    }

    private void unlessSignalled(Call call) throws IOException {
        synchronized (this) {
            if (!signalled) {
                call.run();
                return;
            }
        }
        awaitExit();
    }

    /** Blocks for good: the shutdown hook now owns the output, and the JVM ends when the hook is done. */
    private static void awaitExit() {
        while (true) {
            LockSupport.park();
        }
    }

    @Override
    public void write(Result result) throws IOException {
        unlessSignalled(() -> destination.write(result));
    }

    @Override
    public void writeAll(PlainSolutions results) throws IOException {
        unlessSignalled(() -> destination.writeAll(results));
    }

    @Override
    public void flush() throws IOException {
        unlessSignalled(destination::flush);
    }

    @Override
    public void finish() throws IOException {
        unlessSignalled(() -> {
            destination.finish();
            ended = true;
        });
    }

    private void onSignal() {
        signalled = true;
        keep(true);
    }

    private synchronized void keep(boolean bySignal) {
        if (!ended) {
            ended = true;
            try {
                listener.endedEarly(destination.keep(), bySignal);
            } catch (IOException e) {
                listener.couldNotKeep(e);
            }
        }
    }

    @Override
    public void close() {
        keep(signalled);
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            awaitExit();
        }
    }
}
