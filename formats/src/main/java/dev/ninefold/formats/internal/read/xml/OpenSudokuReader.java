package dev.ninefold.formats.internal.read.xml;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.EntrySink;
import dev.ninefold.formats.internal.read.decode.GridDecoder;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.RuleFields;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.input.LineSource;
import dev.ninefold.formats.internal.read.input.RefusedInputException;
import dev.ninefold.formats.internal.read.record.PuzzleValues;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Reads an OpenSudoku collection: each {@code <game data="...">}, at any depth. Other XML is refused by its name. */
public final class OpenSudokuReader {
    private static final int MAX_DEPTH = 64;

    private final EntrySink sink;
    private final GridDecoder decoder;
    private final ShapeHints hints;

    /** The characters that the parser has taken since it last reported anything. It holds them all. */
    private long held;

    public OpenSudokuReader(EntrySink sink, GridDecoder decoder, ShapeHints hints) {
        this.sink = sink;
        this.decoder = decoder;
        this.hints = hints;
    }

    /** Makes parsers that fetch nothing and expand nothing. */
    private static XMLInputFactory parsers() {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // With no DTD there are no entities to expand, but the JDK counts each &amp; of a large file against these.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        return factory;
    }

    /** Reads from the current line to the end. */
    public void read(LineSource lines) throws IOException {
        long linesBefore = lines.number() - 1;
        int indent = lines.upcoming(LineSource.MAX_LENGTH).indexOf('<');
        Reader text = lines.rest();
        IOUtils.skipFully(text, indent);
        try {
            readGames(parsers().createXMLStreamReader(bounded(text)), linesBefore);
        } catch (XMLStreamException e) {
            if (e.getNestedException() instanceof IOException cause) {
                throw cause;
            }
            long line = linesBefore
                    + (e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber()));
            throw new RefusedInputException("line " + line + ": the XML is broken or cut short");
        }
    }

    private void readGames(XMLStreamReader xml, long linesBefore) throws XMLStreamException, IOException {
        String root = "";
        int depth = 0;
        while (xml.hasNext()) {
            int event = xml.next();
            held = 0;
            if (event == XMLStreamConstants.DTD) {
                String type = xml.getText().replaceFirst("(?s)<!DOCTYPE\\s*+([^\\s\\[>]*+).*", "$1");
                throw new RefusedInputException("no puzzle found: XML with the DOCTYPE " + CellText.quote(type)
                        + " is not read, only OpenSudoku's, with none");
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                root = depth++ == 0 ? xml.getLocalName() : root;
                String data = Objects.toString(
                        xml.getAttributeValue(null, "cells_data"), xml.getAttributeValue(null, "data"));
                if (depth > MAX_DEPTH) {
                    throw new RefusedInputException("the XML is nested more than " + MAX_DEPTH + " deep");
                } else if (xml.getLocalName().equals("game") && (data != null || root.equals("opensudoku"))) {
                    ShapeHints own = hints;
                    for (int i = 0; i < xml.getAttributeCount(); i++) {
                        own = RuleFields.apply(
                                own, xml.getAttributeLocalName(i), new Value.Text(xml.getAttributeValue(i)));
                    }
                    sink.add(
                            linesBefore + xml.getLocation().getLineNumber(),
                            decoder.decode(game(data, own)),
                            null,
                            Fields.NONE);
                }
            }
        }
        if (sink.isEmpty()) {
            throw new RefusedInputException("no puzzle found: the XML element " + CellText.quote(root)
                    + " holds no <game data=\"...\">, and only OpenSudoku's XML is read");
        }
    }

    /** The data is the cells, or a saved game: a version, and then {@code digit|notes|editable|} for each cell. */
    private static RawGrid game(@Nullable String data, ShapeHints hints) {
        if (data == null) {
            return RawGrid.damaged("", "the game has no data");
        } else if (!data.startsWith("version:")) {
            return PuzzleValues.grid(new Value.Text(data), hints);
        }
        String[] parts = data.replaceFirst("version:\\s*\\d+\\s+", "").strip().split("\\|", -1);
        int each = parts.length / CellText.CLASSIC_CELLS;
        if (each < 3 || parts.length % CellText.CLASSIC_CELLS > 1) {
            return RawGrid.damaged(data, "the saved game does not have " + CellText.CLASSIC_CELLS + " cells");
        }
        List<String> cells = new ArrayList<>();
        for (int cell = 0; cell < CellText.CLASSIC_CELLS; cell++) {
            String digit = parts[cell * each];
            if (digit.length() != 1) {
                return RawGrid.damaged(data, CellText.quote(digit) + " is neither a digit nor a blank");
            }
            cells.add(!digit.equals("0") && parts[cell * each + each - 1].equals("1") ? "+" + digit : digit);
        }
        return new RawGrid(cells, hints);
    }

    private Reader bounded(Reader text) {
        return new FilterReader(text) {
            @Override
            public int read(char[] target, int offset, int length) throws IOException {
                if (held > LineSource.MAX_LENGTH) {
                    throw new RefusedInputException(
                            "the XML has a tag or comment longer than " + LineSource.MAX_LENGTH + " characters");
                }
                int read = in.read(target, offset, length);
                held += read;
                return read;
            }
        };
    }
}
