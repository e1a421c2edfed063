package dev.ninefold.messaging.wire;

/** A worker's reply to a {@link Instruction.Question}. The record's key is the question's id. */
public sealed interface Answer extends KafkaMessage {
    /** The packed results. */
    record Results(Bytes bytes) implements Answer {}

    /** The request has to become a job. */
    record Declined() implements Answer {}

    /** Its options cannot be met. */
    record Refused(String reason) implements Answer {}
}
