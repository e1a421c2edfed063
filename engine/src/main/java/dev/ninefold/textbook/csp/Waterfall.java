package dev.ninefold.textbook.csp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Inferences in a list. A later one runs only when all before it are stuck, so the cheap ones should come first. */
record Waterfall<V>(List<Inference<V>> methods) implements Inference<V> {
    @Override
    public boolean narrow(Domains<V> domains, List<Integer> changed) {
        int start = domains.mark();
        int[] lastRun = new int[methods.size()];
        Arrays.fill(lastRun, start);
        for (int method = 0; method < methods.size(); ) {
            List<Integer> changedSinceLastRun = new ArrayList<>(lastRun[method] == start ? changed : List.of());
            changedSinceLastRun.addAll(domains.changedSince(lastRun[method]));
            lastRun[method] = domains.mark();
            if (!methods.get(method).narrow(domains, changedSinceLastRun)) {
                return false;
            }
            method = domains.mark() > lastRun[method] ? 0 : method + 1;
        }
        return true;
    }
}
