package dev.ninefold.messaging.wire;

/** The value of one Kafka record. */
public sealed interface KafkaMessage permits JobFact, JobData, Instruction, Receipt, WorkerReport, Answer {}
