package dev.ninefold.formats.internal.draw.pdf;

import dev.ninefold.formats.internal.draw.DisplayList;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** Roboto, regular and bold, embedded in one document. No font of the machine is ever used. */
final class PdfFonts implements DisplayList.TextMeasurer {
    private record Face(PDType0Font font, CmapLookup glyphs) {}

    private final Face regular;
    private final Face bold;
    private final SortedSet<Integer> missing = new TreeSet<>();

    PdfFonts(PDDocument document) throws IOException {
        regular = load(document, "Regular");
        bold = load(document, "Bold");
    }

    private static Face load(PDDocument document, String weight) throws IOException {
        // A class of a module would look only within that module, and the fonts are on the class path.
        String name = "com/formdev/flatlaf/fonts/roboto/Roboto-" + weight + ".ttf";
        try (InputStream in = Objects.requireNonNull(
                PdfFonts.class.getClassLoader().getResourceAsStream(name),
                "the jar with the Roboto fonts is not on the class path")) {
            TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(in.readAllBytes()));
            document.registerTrueTypeFontForClosing(font);
            // Ligatures would make "difficult" a word that a search of the file does not find.
            font.setEnableGsub(false);
            return new Face(PDType0Font.load(document, font, true), font.getUnicodeCmapLookup());
        }
    }

    PDType0Font font(TextStyle style) {
        return (style.bold() ? bold : regular).font();
    }

    /** The text with accents joined to their letters, and a question mark for each character that the font lacks. */
    String printable(String text, TextStyle style) {
        CmapLookup glyphs = (style.bold() ? bold : regular).glyphs();
        StringBuilder printable = new StringBuilder();
        Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().forEach(c -> {
            if (glyphs.getGlyphId(c) != 0) {
                printable.appendCodePoint(c);
            } else if (Character.isSpaceChar(c)) {
                printable.append(' ');
            } else {
                missing.add(c);
                printable.append('?');
            }
        });
        return printable.toString();
    }

    SortedSet<Integer> missing() {
        return missing;
    }

    @Override
    public double width(String text, TextStyle style) {
        try {
            return font(style).getStringWidth(printable(text, style)) * style.size() / 1000;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
