package dev.ninefold.messaging.wire;

/** Names one unit of one job. */
public record TicketId(String job, WorkUnit unit) {}
