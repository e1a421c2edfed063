package dev.ninefold.messaging.protocol;

/** A worker's reply to an {@link Instruction.SmallRequest}. The record's key is the request's id. */
public sealed interface SmallRequestAnswer extends KafkaMessage {
    /** The packed results. */
    record Results(Payload bytes) implements SmallRequestAnswer {}

    /** The request has to become a job. */
    record Declined() implements SmallRequestAnswer {}

    /** Its options cannot be met. */
    record Refused(String reason) implements SmallRequestAnswer {}
}
