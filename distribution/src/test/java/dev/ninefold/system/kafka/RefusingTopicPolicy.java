package dev.ninefold.system.kafka;

import java.util.Map;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.apache.kafka.server.policy.AlterConfigPolicy;
import org.apache.kafka.server.policy.CreateTopicPolicy;

/** Runs in {@link ManagedKafka}'s broker, and refuses a setting as managed brokers do. */
public final class RefusingTopicPolicy implements CreateTopicPolicy, AlterConfigPolicy {
    static final String REFUSED = "segment.ms";

    @Override
    public void validate(CreateTopicPolicy.RequestMetadata request) {
        check(request.configs());
    }

    @Override
    public void validate(AlterConfigPolicy.RequestMetadata request) {
        check(request.configs());
    }

    /** The message does not name the setting, since a real one need not. */
    private static void check(Map<String, String> settings) {
        if (settings.containsKey(REFUSED)) {
            throw new PolicyViolationException("not allowed on this plan");
        }
    }

    @Override
    public void configure(Map<String, ?> settings) {
        // It has none.
    }

    @Override
    public void close() {
        // It holds nothing.
    }
}
