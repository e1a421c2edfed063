package dev.ninefold.messaging.setup;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.Set;

/** Which topics this process uses, and how they are created. */
@ConfigMapping(prefix = "ninefold.topics")
public interface TopicSettings {
    /** The prefix of every topic's and group's name. */
    @WithDefault("ninefold")
    String prefix();

    /** Partitions of the data topic. A job uses only one, so this many jobs can be written in parallel. */
    @WithDefault("12")
    int partitions();

    /** The replication factor. By default three, or the number of brokers if there are fewer. */
    OptionalInt replicas();

    /** How long a job and its results are kept after its end. */
    @WithDefault("24h")
    Duration retention();

    /** Work waits while a broker has fewer bytes of disk free than this, because a full disk stops the broker. */
    @WithDefault("536870912")
    long freeBytes();

    /** What this process is, which decides the topics that it creates and the permissions that it needs. */
    @WithDefault("worker")
    Set<ProcessRole> roles();

    /** Whether to bring the existing private topics in line with these settings. Only a gateway can. */
    @WithDefault("false")
    boolean align();
}
