package dev.ninefold.messaging.setup;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.config.TopicConfig;

/** One setting of a topic: the planned value, which other values are acceptable, and the risk if it is not met. */
record PlannedSetting(String name, Bound bound, String value, TopicRisk risk) {
    /** Which values are as good as the planned one. */
    enum Bound {
        EXACTLY,
        AT_LEAST,
        AT_MOST
    }

    /** Kafka's value for a retention without limit. */
    static final String UNLIMITED = "-1";

    /** Whether a topic's actual settings satisfy this one. A setting that the broker does not show counts as unmet. */
    boolean isMetBy(Map<String, String> actual) {
        String found = actual.get(name);
        return found != null
                && switch (bound) {
                    case EXACTLY -> words(found).equals(words(value));
                    case AT_LEAST -> size(found) >= size(value);
                    case AT_MOST -> size(found) <= size(value);
                };
    }

    /**
     * Whether this may be added to a topic's other settings. A log's dirty ratio never exceeds 1, so with a minimum
     * ratio of 1 only the maximum lag can start compaction. That ratio is therefore unsafe without a lag.
     */
    boolean isSafeWith(Map<String, String> others) {
        String never = Long.toString(Long.MAX_VALUE);
        return !name.equals(TopicConfig.MIN_CLEANABLE_DIRTY_RATIO_CONFIG)
                || size(value) < 1
                || !others.getOrDefault(TopicConfig.MAX_COMPACTION_LAG_MS_CONFIG, never)
                        .equals(never);
    }

    static Set<String> words(String list) {
        return Stream.of(list.split(",")).map(String::strip).collect(Collectors.toSet());
    }

    static double size(String number) {
        double size = Double.parseDouble(number);
        return size < 0 ? Double.POSITIVE_INFINITY : size;
    }

    @Override
    public String toString() {
        return name + "=" + value;
    }
}
