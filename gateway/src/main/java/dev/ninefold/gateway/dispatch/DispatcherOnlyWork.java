package dev.ninefold.gateway.dispatch;

/** Work that one gateway does for all: the one that has been chosen to dispatch. */
public interface DispatcherOnlyWork {
    /** Does the work until the returned thread is interrupted. */
    Thread start();
}
