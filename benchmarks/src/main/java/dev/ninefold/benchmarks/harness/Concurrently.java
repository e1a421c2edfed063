package dev.ninefold.benchmarks.harness;

import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs several actions at once, each on a thread. The first to fail interrupts the rest. */
public final class Concurrently {
    /** An action that may throw. */
    public interface Action {
        void run() throws Exception;
    }

    private Concurrently() {}

    @SuppressWarnings("FutureReturnValueIgnored") // They are taken as they finish.
    public static void run(List<Action> actions) throws InterruptedException, ExecutionException {
        ExecutorService threads =
                Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());
        try {
            CompletionService<Boolean> finished = new ExecutorCompletionService<>(threads);
            actions.forEach(action -> finished.submit(() -> {
                action.run();
                return true;
            }));
            for (int i = 0; i < actions.size(); i++) {
                finished.take().get();
            }
        } finally {
            threads.shutdownNow();
        }
    }
}
