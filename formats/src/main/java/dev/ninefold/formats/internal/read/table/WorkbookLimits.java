package dev.ninefold.formats.internal.read.table;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import dev.ninefold.formats.internal.read.input.BoundedGzipStream;
import dev.ninefold.formats.internal.read.input.RefusedInputException;
import dev.ninefold.formats.internal.read.input.UnsupportedFiles;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * Checks a workbook against the limits on size before the Excel library opens it, since the library holds all shared
 * strings and each row in memory.
 */
final class WorkbookLimits extends ProxyInputStream {
    static final int MAX_FILE = 256 << 20;
    static final String DAMAGED = "the Excel workbook is damaged or cut short";

    private static final int MAX_ROW = 4 << 20;
    private static final int MAX_BESIDE_ROWS = 32 << 20;

    /** A row's number or a cell's address, within Excel's own limits. */
    private static final Pattern PLACE = Pattern.compile("[A-Z]{0,3}(10[0-4]\\d{4}|\\d{1,6})");

    /** The library's own parser, so that both read a part alike. */
    private final XMLInputFactory parsers = new InputFactoryImpl();

    private final long packed;
    private long unpacked;
    private long besideRows;
    private long inRow = -1;

    private WorkbookLimits(long packed) {
        super(InputStream.nullInputStream());
        this.packed = packed;
        parsers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    }

    /** Refuses a ZIP file that is no workbook or is past a limit. Returns whether it has styles. */
    static boolean check(Path file) throws IOException {
        WorkbookLimits limits = new WorkbookLimits(Files.size(file));
        if (limits.packed > MAX_FILE) {
            throw tooLarge();
        }
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            if (zip.getEntry("xl/workbook.xml") == null) {
                throw UnsupportedFiles.refusal(
                        zip.getEntry("word/document.xml") != null
                                ? "a Word document (.docx)"
                                : zip.getEntry("content.xml") != null
                                        ? "an OpenDocument file (.ods, .odt)"
                                        : "a ZIP archive");
            }
            for (ZipEntry part : zip.stream().toList()) {
                limits.scan(zip.getInputStream(part));
            }
            return zip.getEntry("xl/styles.xml") != null;
        } catch (ZipException | EOFException e) {
            throw new RefusedInputException(DAMAGED);
        }
    }

    private void scan(InputStream part) throws IOException {
        setReference(part);
        inRow = -1;
        try (part) {
            XMLStreamReader xml = parsers.createXMLStreamReader(CloseShieldInputStream.wrap(this));
            while (xml.hasNext()) {
                xml.next();
                String name = xml.hasName() ? xml.getLocalName() : "";
                inRow = name.equals("row") ? 0 : name.equals("sheetData") ? -1 : inRow;
                String place = inRow >= 0 && xml.isStartElement() ? xml.getAttributeValue(null, "r") : null;
                if (place != null && !PLACE.matcher(place).matches()) {
                    throw new RefusedInputException(DAMAGED);
                }
            }
        } catch (XMLStreamException e) {
            // A part that is no XML, such as a picture, is not read. Any other fails in the library too.
            afterRead(0);
        }
    }

    @Override
    protected void afterRead(int count) throws IOException {
        int read = Math.max(0, count);
        unpacked += read;
        besideRows += inRow < 0 ? read : 0;
        inRow += inRow < 0 ? 0 : read;
        BoundedGzipStream.checkExpansion("the Excel workbook", packed, unpacked);
        if (inRow > MAX_ROW || besideRows > MAX_BESIDE_ROWS) {
            throw tooLarge();
        }
    }

    private static RefusedInputException tooLarge() {
        return new RefusedInputException("the Excel workbook is too large to hold; save it as CSV");
    }
}
