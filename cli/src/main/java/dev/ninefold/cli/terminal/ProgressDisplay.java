package dev.ninefold.cli.terminal;

import java.io.PrintStream;
import java.text.DecimalFormat;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.function.LongSupplier;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar with the rate and the time left. It appears only once a job has run long enough to want one. */
public final class ProgressDisplay {
    private static final Duration DELAY = Duration.ofMillis(500);
    private static final int REFRESH_MILLIS = 200;
    private static final int WIDTH = 79;

    private final Thread thread;

    /** @param total negative while it is unknown */
    public ProgressDisplay(PrintStream screen, LongSupplier done, LongSupplier total) {
        thread = Thread.ofPlatform().daemon().name("progress").start(() -> {
            try {
                Thread.sleep(DELAY);
                show(screen, done, total);
            } catch (InterruptedException e) {
                // The job has ended.
            }
        });
    }

    private static void show(PrintStream screen, LongSupplier done, LongSupplier total) throws InterruptedException {
        try (ProgressBar bar = new ProgressBarBuilder()
                .setTaskName("")
                .setInitialMax(total.getAsLong())
                .setStyle(ProgressBarStyle.ASCII)
                .setConsumer(new ConsoleProgressBarConsumer(screen, WIDTH))
                .setUpdateIntervalMillis(REFRESH_MILLIS)
                .startsFrom(0, DELAY)
                .showSpeed(new DecimalFormat("#,##0"))
                .setSpeedUnit(ChronoUnit.SECONDS)
                .clearDisplayOnFinish()
                .build()) {
            while (true) {
                bar.maxHint(total.getAsLong()).stepTo(done.getAsLong());
                Thread.sleep(REFRESH_MILLIS);
            }
        }
    }

    public void stop() {
        thread.interrupt();
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
