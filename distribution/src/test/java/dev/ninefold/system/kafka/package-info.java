/** Ninefold on a Kafka that is managed, shared, late, or holds bad or old records. Start at {@code ManagedKafkaIT}. */
package dev.ninefold.system.kafka;
