package dev.ninefold.benchmarks.rig;

import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs several things at once, each on a thread. The first to fail interrupts the rest. */
public final class Together {
    /** One of them. */
    public interface Part {
        void run() throws Exception;
    }

    private Together() {}

    @SuppressWarnings("FutureReturnValueIgnored") // They are taken as they finish.
    public static void run(List<Part> parts) throws InterruptedException, ExecutionException {
        ExecutorService threads =
                Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());
        try {
            CompletionService<Boolean> finished = new ExecutorCompletionService<>(threads);
            parts.forEach(part -> finished.submit(() -> {
                part.run();
                return true;
            }));
            for (int i = 0; i < parts.size(); i++) {
                finished.take().get();
            }
        } finally {
            threads.shutdownNow();
        }
    }
}
