package dev.ninefold.cli.output.file;

import dev.ninefold.formats.write.Format;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the name after {@code -o} says of the file's content. */
public record OutputFileName(Path path) {
    private static final String GZIP = ".gz";

    /** The extension that goes with any text format. */
    private static final String ANY_TEXT = "txt";

    /**
     * Extensions of formats that Ninefold cannot write. Such a name is refused unless {@code --format} names a text
     * format.
     */
    private static final Set<String> UNSUPPORTED_EXTENSIONS = Set.of("""
            xlsx xlsm xlsb xls ods fods numbers psv dbf \
            xml xhtml mht yaml yml toml json5 jsonc bson cbor msgpack \
            parquet arrow feather orc avro npy npz pkl pickle h5 hdf5 mat rds tfrecord sql sqlite sqlite3 db \
            png jpg jpeg gif bmp tif tiff webp avif heic ico emf wmf eps ps ai svgz \
            docx doc odt rtf pages pptx ppt odp epub mobi xps md markdown rst adoc tex latex typ \
            zip 7z rar tar tgz gzip bz2 xz lzma lz lz4 zst zstd br z \
            ss sdx opensudoku hsol spf msk scl ipuz puz""".split(" ", -1));

    boolean isCompressed() {
        return fileName().toLowerCase(Locale.ROOT).endsWith(GZIP);
    }

    private String fileName() {
        return String.valueOf(path.getFileName());
    }

    /** The name less any {@code .gz}. */
    private String plainName() {
        return fileName().substring(0, fileName().length() - (isCompressed() ? GZIP.length() : 0));
    }

    /** In lower case and without its dot; empty if there is none. That of {@code bank.csv.gz} is {@code csv}. */
    private String extension() {
        int dot = plainName().lastIndexOf('.');
        return dot < 0 ? "" : plainName().substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /**
     * The format that the name and {@code --format} agree on; empty if neither names one.
     *
     * @throws OptionException if the file would not be what its name says
     */
    public Optional<Format> format(Optional<Format> asked) {
        Optional<Format> named = Format.ofFileName(plainName());
        boolean asksForText = asked.filter(format -> format != Format.PDF).isPresent();
        if (named.isEmpty() && !asksForText && UNSUPPORTED_EXTENSIONS.contains(extension())) {
            Object[] written = Stream.of(Format.values())
                    .map(format -> "." + format.extension())
                    .distinct()
                    .toArray();
            throw new OptionException("cannot write " + path + ": Ninefold writes no ." + extension()
                    + " files; it writes " + Option.names(written) + ", and each of those with " + GZIP);
        }
        if (named.isEmpty() || asked.isEmpty()) {
            return asked.or(() -> named);
        }
        if (!(asksForText && extension().equals(ANY_TEXT)) && !named.equals(asked)) {
            throw new OptionException(path + " names the format " + named.get() + ", but --format is " + asked.get()
                    + "; leave --format out, or end the name in ." + asked.get().extension());
        }
        return asked;
    }

    /**
     * A name beside this one that no file has, with the same extensions: {@code bank.TAG.csv.gz}, or else {@code
     * bank.TAG-2.csv.gz}.
     */
    Path unusedSibling(String tag) {
        int dot = plainName().lastIndexOf('.');
        int end = dot < 0 ? plainName().length() : dot;
        String stem = fileName().substring(0, end);
        for (int attempt = 1; ; attempt++) {
            Path name = path.resolveSibling(stem + "." + tag + (attempt == 1 ? "" : "-" + attempt)
                    + fileName().substring(end));
            if (!Files.exists(name, LinkOption.NOFOLLOW_LINKS)) {
                return name;
            }
        }
    }
}
