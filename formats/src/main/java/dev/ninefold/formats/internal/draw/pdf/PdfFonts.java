package dev.ninefold.formats.internal.draw.pdf;

import dev.ninefold.formats.internal.draw.DisplayList;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** The {@link Typefaces} as they are embedded in one document. */
final class PdfFonts implements DisplayList.TextMeasurer {

    /** A piece of a line in one font. */
    record Run(PDType0Font font, String text) {}

    private final PDDocument document;
    private final Typefaces typefaces;
    private final Map<Typefaces.Face, PDType0Font> embedded = new HashMap<>();

    PdfFonts(PDDocument document, Typefaces typefaces) {
        this.document = document;
        this.typefaces = typefaces;
    }

    /**
     * A line from left to right. Names have been checked, so a character that no font has is one that a message quotes,
     * and is written as its code.
     */
    List<Run> runs(String text, TextStyle style) throws IOException {
        List<Run> runs = new ArrayList<>();
        StringBuilder piece = new StringBuilder();
        Typefaces.Face current = null;
        for (int character : drawable(text, style).codePoints().toArray()) {
            Typefaces.Face face = Objects.requireNonNull(typefaces.faceOf(character, style.bold()));
            if (current != null && !face.equals(current)) {
                runs.add(new Run(font(current), piece.toString()));
                piece.setLength(0);
            }
            current = face;
            piece.appendCodePoint(character);
        }
        if (current != null) {
            runs.add(new Run(font(current), piece.toString()));
        }
        return runs;
    }

    private String drawable(String text, TextStyle style) {
        if (text.chars().allMatch(character -> character >= ' ' && character < 0x7F)) {
            return text;
        }
        return withCodes(PrintedText.asDrawn(withCodes(Normalizer.normalize(text, Normalizer.Form.NFC), style)), style);
    }

    private String withCodes(String text, TextStyle style) {
        return text.codePoints()
                .mapToObj(character -> {
                    String seen = PrintedText.characters(Character.toString(character));
                    boolean drawn = seen.codePoints().allMatch(each -> typefaces.faceOf(each, style.bold()) != null);
                    return drawn ? Character.toString(character) : "<" + PrintedText.code(character) + ">";
                })
                .collect(Collectors.joining());
    }

    private PDType0Font font(Typefaces.Face face) throws IOException {
        PDType0Font font = embedded.get(face);
        if (font == null) {
            font = PDType0Font.load(document, face.font(), true);
            embedded.put(face, font);
        }
        return font;
    }

    @Override
    public double width(String text, TextStyle style) {
        try {
            double width = 0;
            for (Run run : runs(text, style)) {
                width += run.font().getStringWidth(run.text());
            }
            return width * style.size() / 1000;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
