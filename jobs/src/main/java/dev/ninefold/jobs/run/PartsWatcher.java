package dev.ninefold.jobs.run;

import dev.ninefold.formats.write.ResultWriter;

/** A writer that a {@link SubtotalMerger} also tells how far along the next result is, when that is made from many parts. */
public interface PartsWatcher extends ResultWriter {
    void progress(int done, int parts);
}
