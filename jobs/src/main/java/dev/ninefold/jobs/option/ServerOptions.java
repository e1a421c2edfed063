package dev.ninefold.jobs.option;

/** The options that a gateway acts on itself. They are no part of the task, so no worker sees them. */
public final class ServerOptions {
    public static final Option<String> CALLBACK =
            new Option<>("callback", "URL", "Have the server post the job to this URL when it ends.", text -> text);

    private ServerOptions() {}
}
