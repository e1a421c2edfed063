package dev.ninefold.messaging.setup;

/** What may go wrong when a topic is usable but differs from its plan. */
enum TopicRisk {
    SYNC("a power cut of all brokers can lose acknowledged records"),
    COPIES("the loss of one broker can lose acknowledged records"),
    RECORDS("records are deleted sooner than planned"),
    WRITES("some writes fail until brokers are back"),
    LARGE_RECORDS("large chunks and results cannot be written"),
    COMPACTION("erased and expired jobs never leave the disk"),
    ERASING("erased and expired jobs leave the disk only at Kafka's own pace"),
    DISK("old records stay longer on the disk"),
    COPYING("compaction copies more than it must"),
    PARTITIONS("fewer jobs can be written at once"),
    CHECK("nothing checks that records are kept");

    final String consequence;

    TopicRisk(String consequence) {
        this.consequence = consequence;
    }

    /** Whether records could be lost, and not only disk space or speed. */
    boolean risksRecords() {
        return this == SYNC || this == COPIES || this == RECORDS || this == WRITES || this == CHECK;
    }
}
