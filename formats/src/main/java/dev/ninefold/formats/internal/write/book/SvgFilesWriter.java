package dev.ninefold.formats.internal.write.book;

import dev.ninefold.formats.book.Half;
import dev.ninefold.formats.internal.draw.markup.SvgPainter;
import dev.ninefold.formats.internal.draw.page.CaptionedFigure;
import dev.ninefold.formats.internal.write.FormatWriter;
import dev.ninefold.formats.internal.write.SafeText;
import dev.ninefold.formats.internal.write.WriterSettings;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The {@code svg} format as one bare grid a file, for software that sets its own captions. */
public final class SvgFilesWriter implements FormatWriter {
    /** Stores a whole file under a name. */
    public interface FileStore {
        void put(String name, byte[] content) throws IOException;
    }

    /** Numbers in the names of files are padded with zeros to this many digits. */
    private static final int DIGITS = 4;

    private final String title;
    private final FigureCaptioner captioner;
    private final FileStore folder;
    private final @Nullable Half only;

    public SvgFilesWriter(Report report, WriterSettings settings, FileStore folder) {
        this.title = SafeText.oneLine(settings.book().title());
        this.captioner = new FigureCaptioner(report, settings);
        this.folder = folder;
        only = settings.book().edition().only();
    }

    @Override
    public void write(Result result) throws IOException {
        FigureCaptioner.Figures pair = captioner.of(result);
        String zeros =
                "0".repeat(Math.max(0, DIGITS - Long.toString(pair.number()).length()));
        put("puzzle-" + zeros, only == Half.SOLUTIONS ? null : pair.puzzle());
        put("solution-" + zeros, only == Half.PUZZLES ? null : pair.solution());
    }

    private void put(String prefix, @Nullable CaptionedFigure captioned) throws IOException {
        if (captioned == null || captioned.figure() == null) {
            return;
        }
        StringBuilder svg = new StringBuilder();
        SvgPainter.grid(captioned.figure(), (title.isEmpty() ? "" : title + " · ") + captioned.description(), svg);

        folder.put(prefix + captioned.number() + ".svg", svg.toString().getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void flush() {}

    @Override
    public void finish() {
        captioner.warn();
    }
}
