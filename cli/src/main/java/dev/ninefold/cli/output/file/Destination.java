package dev.ninefold.cli.output.file;

import dev.ninefold.formats.write.ResultWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Where {@code -o} stores results. The output counts as complete only after {@link #finish}. */
public interface Destination extends ResultWriter {
    /**
     * The finished part of a run that ended early.
     *
     * @param place the file or folder that holds it
     * @param beside the name that the complete file would have had; empty for a folder
     */
    record KeptOutput(Path place, OutputPosition position, Optional<OutputFileName> beside) {
        /** Where a run that resumes at puzzle {@code next} can write, without replacing anything that is finished. */
        public Path placeForRest(long next) {
            return beside.map(name -> name.unusedSibling("from-" + next)).orElse(place);
        }
    }

    /** Ends the output early, also after another method has thrown. Empty if there was nothing to keep. */
    Optional<KeptOutput> keep() throws IOException;
}
