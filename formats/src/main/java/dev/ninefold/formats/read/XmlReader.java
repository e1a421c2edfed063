package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.cells.Cells;
import dev.ninefold.formats.record.Fields;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads an OpenSudoku collection: each {@code <game data="...">}, at any depth. */
final class XmlReader {
    private static final int MAX_DEPTH = 64;

    private final Findings findings;
    private final Decoder decoder;
    private final Rules rules;

    /** The characters that the parser has taken since it last reported anything. It holds them all. */
    private long held;

    XmlReader(Findings findings, Decoder decoder, Rules rules) {
        this.findings = findings;
        this.decoder = decoder;
        this.rules = rules;
    }

    /** Reads from the current line to the end. */
    void read(Lines lines) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // With no DTD there are no entities to expand, but the JDK counts each &amp; of a large file against these.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        while (lines.buffer[lines.start] != '<') {
            lines.start++;
        }
        long linesBefore = lines.number - 1;
        try {
            readGames(factory.createXMLStreamReader(bounded(lines.rest(""))), linesBefore);
        } catch (XMLStreamException e) {
            if (e.getNestedException() instanceof IOException cause) {
                throw cause;
            }
            long line = linesBefore
                    + (e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber()));
            throw new UnreadableInputException("line " + line + ": the XML is broken or cut short");
        }
    }

    private void readGames(XMLStreamReader xml, long linesBefore) throws XMLStreamException, IOException {
        String root = "";
        int depth = 0;
        while (xml.hasNext()) {
            int event = xml.next();
            held = 0;
            if (event == XMLStreamConstants.DTD) {
                throw new UnreadableInputException("XML with a DOCTYPE is not read: remove that line");
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                root = depth++ == 0 ? xml.getLocalName() : root;
                if (depth > MAX_DEPTH) {
                    throw new UnreadableInputException("the XML is nested more than " + MAX_DEPTH + " deep");
                } else if (xml.getLocalName().equals("game")) {
                    findings.found(
                            linesBefore + xml.getLocation().getLineNumber(),
                            game(xml.getAttributeValue(null, "data")),
                            null,
                            Fields.NONE);
                }
            }
        }
        if (findings.isEmpty()) {
            throw new UnreadableInputException(
                    "no puzzle found: the XML element " + Cells.quote(root) + " holds no <game data=\"...\">");
        }
    }

    /** The data is the cells, or a saved game: a version, and then {@code digit|notes|editable|} for each cell. */
    private Reading game(@Nullable String data) {
        if (data == null) {
            return Reading.damaged("", "the game has no data");
        } else if (!data.startsWith("version:")) {
            return decoder.read(data, rules);
        }
        String[] parts = data.replaceFirst("version:\\s*\\d+\\s+", "").strip().split("\\|", -1);
        int each = parts.length / Cells.CLASSIC;
        if (each < 3 || parts.length % Cells.CLASSIC > 1) {
            return Reading.damaged(data, "the saved game does not have " + Cells.CLASSIC + " cells");
        }
        List<String> cells = new ArrayList<>();
        for (int cell = 0; cell < Cells.CLASSIC; cell++) {
            String digit = parts[cell * each];
            if (digit.length() != 1) {
                return Reading.damaged(data, Cells.quote(digit) + " is neither a digit nor a blank");
            }
            cells.add(!digit.equals("0") && parts[cell * each + each - 1].equals("1") ? "+" + digit : digit);
        }
        return decoder.read(cells, rules);
    }

    private Reader bounded(Reader text) {
        return new FilterReader(text) {
            @Override
            public int read(char[] target, int offset, int length) throws IOException {
                if (held > Lines.MAX_LENGTH) {
                    throw new UnreadableInputException(
                            "the XML has a tag or comment longer than " + Lines.MAX_LENGTH + " characters");
                }
                int read = in.read(target, offset, length);
                held += read;
                return read;
            }
        };
    }
}
