package dev.ninefold.messaging.protocol;

/** Names one unit of one job. */
public record TicketId(String job, WorkUnit unit) {}
