package dev.ninefold.messaging.protocol;

/** A worker's reply to a {@link Instruction.SmallRequest}. The record's key is the question's id. */
public sealed interface SmallRequestAnswer extends KafkaMessage {
    /** The packed results. */
    record Results(Payload bytes) implements SmallRequestAnswer {}

    /** The request has to become a job. */
    record Declined() implements SmallRequestAnswer {}

    /** Its options cannot be met. */
    record Refused(String reason) implements SmallRequestAnswer {}
}
