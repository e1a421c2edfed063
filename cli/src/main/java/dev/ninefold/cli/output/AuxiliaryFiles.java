package dev.ninefold.cli.output;

import dev.ninefold.cli.terminal.Flags;
import dev.ninefold.formats.read.PuzzleReader;
import dev.ninefold.formats.read.UnreadableInputException;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.Output;
import dev.ninefold.jobs.option.InputOptions;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.OutputOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The files that flags name for the output: a preface, names, fonts, and puzzles to leave out. */
final class AuxiliaryFiles {

    private final Options options;
    private final List<Path> fonts;
    private final List<Path> all = new ArrayList<>();

    /** Reads the texts now. */
    AuxiliaryFiles(Options flags) throws IOException {
        fonts = flags.get(Flags.FONT).orElse(List.of());
        all.addAll(fonts);
        all.addAll(flags.get(Flags.EXCLUDE).orElse(List.of()));
        Map<String, String> texts = new HashMap<>();
        for (Option<Path> flag : List.of(Flags.PREFACE, Flags.NAMES)) {
            Path file = flags.get(flag).orElse(null);
            if (file != null) {
                all.add(file);
                texts.put(flag.name(), read(file, InputOptions.encoding(flags)));
            }
        }
        Options read = flags.overriddenBy(new Options(texts));
        // The numbers of a book's puzzles have no gaps where some were left out.
        options = flags.has(Flags.EXCLUDE) ? read.withDefault(OutputOptions.FIRST_NUMBER, 1) : read;
    }

    private static String read(Path file, Charset encoding) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            String text = PuzzleReader.plainText(
                    new ByteArrayInputStream(bytes.readNBytes(4 * OutputOptions.MAX_FILE + 8)), encoding);
            if (text.length() > OutputOptions.MAX_FILE) {
                throw new IOException(
                        String.format(Locale.ROOT, "%s has more than %,d characters", file, OutputOptions.MAX_FILE));
            } else if (text.indexOf('\0') >= 0) {
                throw new IOException(file + " is not plain text");
            }
            return text;
        } catch (UnreadableInputException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }

    Output output(Format byDefault) {
        return OutputOptions.output(options, byDefault, fonts);
    }

    List<Path> all() {
        return all;
    }
}
