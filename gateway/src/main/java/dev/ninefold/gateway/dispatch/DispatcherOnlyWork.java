package dev.ninefold.gateway.dispatch;

/** Background work that runs only on the gateway that has been elected dispatcher. */
public interface DispatcherOnlyWork {
    /** Does the work until the returned thread is interrupted. */
    Thread start();
}
