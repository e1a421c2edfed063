package dev.ninefold.jobs.run;

import dev.ninefold.formats.write.ResultWriter;

/**
 * A writer that {@link SubtotalMerger} also tells how many parts of the next result are done, when a count was split
 * into parts.
 */
public interface PartProgressWriter extends ResultWriter {
    void progress(int done, int parts);

    /** Passes progress on to a writer, if it is one that takes it. */
    static void passOn(ResultWriter writer, int done, int parts) {
        if (writer instanceof PartProgressWriter watcher) {
            watcher.progress(done, parts);
        }
    }
}
