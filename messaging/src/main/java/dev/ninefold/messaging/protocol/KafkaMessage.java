package dev.ninefold.messaging.protocol;

/** The value of one Kafka record. */
public sealed interface KafkaMessage permits JobFact, JobData, Instruction, Receipt, WorkerReport, SmallRequestAnswer {}
