package dev.ninefold.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** The calling thread's CPU time, which other work on the machine disturbs far less than it does the time of day. */
public final class CpuClock {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private CpuClock() {}

    public static long nanos() {
        return THREADS.getCurrentThreadCpuTime();
    }

    public static double secondsSince(long nanos) {
        return (nanos() - nanos) / 1e9;
    }
}
