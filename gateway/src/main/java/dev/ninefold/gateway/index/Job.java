package dev.ninefold.gateway.index;

import dev.ninefold.messaging.wire.Note;

/** A job that has been accepted: what was asked, and how far it has come. */
public record Job(String id, Note.Accepted seal, Ledger ledger) {}
