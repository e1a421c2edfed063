package dev.ninefold.formats.internal.draw.pdf;

import dev.ninefold.formats.book.OutputRefusedException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.jspecify.annotations.Nullable;

/** Roboto, regular and bold, and the user's fonts for what it lacks. No font of the machine is ever used unasked. */
public final class Typefaces {

    /** A font, with its table of characters. */
    record Face(TrueTypeFont font, CmapLookup glyphs) {

        static Face of(TrueTypeFont font) throws IOException {
            // Ligatures would make "difficult" a word that a search of the file does not find.
            font.setEnableGsub(false);
            return new Face(font, font.getUnicodeCmapLookup());
        }
    }

    private static final String POSTSCRIPT = "it has PostScript outlines";

    private final List<Face> extra = new ArrayList<>();

    /** Regular and bold, each read when it is first needed. */
    private final Map<Boolean, Face> roboto = new HashMap<>();

    /** Refuses a file that is no font, or one that cannot be embedded. */
    public Typefaces(List<Path> files) throws IOException {
        for (Path file : files) {
            byte[] bytes = Files.readAllBytes(file);
            try (PDDocument trial = new PDDocument()) {
                extra.add(Face.of(parse(bytes)));
                PDType0Font.load(trial, extra.getLast().font(), true);
            } catch (IOException | RuntimeException e) {
                throw new OutputRefusedException(
                        file + " is not a TrueType font (.ttf or .ttc) that can be embedded: " + e.getMessage());
            }
        }
    }

    /** Of a collection, the first. */
    private static TrueTypeFont parse(byte[] bytes) throws IOException {
        String start = new String(bytes, 0, Math.min(4, bytes.length), StandardCharsets.ISO_8859_1);
        if (start.equals("\0\1\0\0") || start.equals("true")) {
            return new TTFParser().parse(new RandomAccessReadBuffer(bytes));
        } else if (!start.equals("ttcf")) {
            throw new IOException(start.equals("OTTO") ? POSTSCRIPT : "it is some other kind of file");
        }
        List<TrueTypeFont> fonts = new ArrayList<>();
        new TrueTypeCollection(new ByteArrayInputStream(bytes)).processAllFonts(fonts::add);
        if (!fonts.getFirst().getTableMap().containsKey("glyf")) {
            throw new IOException(POSTSCRIPT);
        }
        return fonts.getFirst();
    }

    private static Face roboto(boolean bold) {
        // A class of a module would look only within that module, and the fonts are on the class path.
        String name = "com/formdev/flatlaf/fonts/roboto/Roboto-" + (bold ? "Bold" : "Regular") + ".ttf";
        try (InputStream in = Objects.requireNonNull(
                Typefaces.class.getClassLoader().getResourceAsStream(name),
                "the jar with the Roboto fonts is not on the class path")) {
            return Face.of(parse(in.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The first that has a character, or null. The user's fonts have no bold. */
    @Nullable
    Face faceOf(int character, boolean bold) {
        Face first = roboto.computeIfAbsent(bold, Typefaces::roboto);
        if (first.glyphs().getGlyphId(character) != 0) {
            return first;
        }
        return extra.stream()
                .filter(face -> face.glyphs().getGlyphId(character) != 0)
                .findFirst()
                .orElse(null);
    }

    /**
     * Refuses a text that would not come out right.
     *
     * @param what such as "the title"
     */
    public void requirePrintable(String text, String what) throws OutputRefusedException {
        if (text.chars().allMatch(character -> character < 0x80)) {
            return;
        }
        for (int character : PrintedText.characters(text).codePoints().toArray()) {
            if (!PrintedText.isSetLetterByLetter(character)) {
                throw refusal(what, character, "whose script needs more shaping than a pdf gets here; use html");
            } else if (faceOf(character, false) == null) {
                throw lacking(what, character);
            }
        }
        for (int character : PrintedText.asDrawn(text).codePoints().toArray()) {
            if (PrintedText.isUnjoined(character)) {
                throw refusal(what, character, "which cannot be joined to its neighbours in a pdf here; use html");
            } else if (faceOf(character, false) == null) {
                throw lacking(what, character);
            }
        }
    }

    private OutputRefusedException lacking(String what, int character) {
        return refusal(
                what,
                character,
                "which the pdf's " + (extra.isEmpty() ? "font lacks" : "fonts lack")
                        + "; use html, or name a font that has it with --font on the command line");
    }

    private static OutputRefusedException refusal(String what, int character, String why) {
        return new OutputRefusedException(
                what + " has " + Character.toString(character) + " (" + PrintedText.code(character) + "), " + why);
    }
}
