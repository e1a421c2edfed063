package dev.ninefold.formats.internal.read.table;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.input.RefusedInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** An {@code .xlsx} workbook, each of whose sheets is read just as if it had been saved as CSV. */
public final class WorkbookReader {
    /** Takes one sheet. */
    public interface SheetReader {
        void read(Reader csv) throws IOException;
    }

    /** A sheet does not state its width, so it is measured over this many rows. */
    private static final int MEASURED_ROWS = 100;

    /**
     * The empty rows and columns added after a sheet. The file leaves out empty cells, which may be a grid's last rows
     * and columns.
     */
    private static final int MARGIN = 2;

    private WorkbookReader() {}

    /** A ZIP file has its directory at its end, so it is copied to a temporary file first. */
    public static void read(InputStream zip, SheetReader reader) throws IOException {
        Path file = Files.createTempFile("ninefold", ".xlsx");
        try {
            try (OutputStream copy = Files.newOutputStream(file)) {
                IOUtils.copyLarge(zip, copy, 0, WorkbookLimits.MAX_FILE + 1L);
            }
            boolean styled = WorkbookLimits.check(file);
            try (ReadableWorkbook book =
                    callLibrary(() -> new ReadableWorkbook(file.toFile(), new ReadingOptions(styled, true)))) {
                for (Sheet sheet : book.getSheets().toList()) {
                    try (Stream<Row> rows = callLibrary(sheet::openStream)) {
                        reader.read(new CsvText(rows.iterator()));
                    }
                }
            }
        } finally {
            Files.delete(file);
        }
    }

    /** Calls the Excel library, which reports a damaged workbook by exceptions of many kinds. */
    private static <T> T callLibrary(IOSupplier<T> call) throws RefusedInputException {
        try {
            return call.get();
        } catch (IOException | RuntimeException e) {
            throw new RefusedInputException(WorkbookLimits.DAMAGED);
        }
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null || !(cell.getValue() instanceof BigDecimal number)) {
            return cell == null || cell.getValue() == null
                    ? ""
                    : cell.getValue().toString();
        }
        String format = Objects.toString(cell.getDataFormatString(), "").replaceAll("\"[^\"]*\"|\\[[^]]*]", "");
        if (cell.getType() == CellType.NUMBER && format.matches("(?i).*(yy|dd|d.m|m.d).*")) {
            return cell.asDate().toString().replace("T00:00", "");
        }
        // A spreadsheet shows 15 digits of the 17 that it stores.
        return number.scale() > 0 && number.scale() < 30
                ? number.round(new MathContext(15)).stripTrailingZeros().toPlainString()
                : cell.getRawValue();
    }

    /** A sheet as CSV text, converted one row at a time. */
    private static final class CsvText extends Reader {
        private final Iterator<Row> rows;
        private final Deque<Row> waiting = new ArrayDeque<>();
        private Reader text = Reader.nullReader();
        private int width = 1;
        private int written;
        private int margin = MARGIN;

        CsvText(Iterator<Row> rows) {
            this.rows = rows;
        }

        @Override
        public int read(char[] target, int offset, int length) throws IOException {
            int read = text.read(target, offset, length);
            if (read < 0) {
                text = new StringReader(callLibrary(this::nextRow));
                read = text.read(target, offset, length);
            }
            return read;
        }

        private String nextRow() throws IOException {
            while (waiting.size() < (written == 0 ? MEASURED_ROWS : 1) && rows.hasNext()) {
                waiting.add(rows.next());
                width = Math.clamp(waiting.getLast().getCellCount(), width, CsvRecords.MAX_COLUMNS);
            }
            if (waiting.isEmpty() && margin-- <= 0) {
                return "";
            }
            List<String> fields = new ArrayList<>();
            if (!waiting.isEmpty() && waiting.getFirst().getRowNum() <= ++written) {
                waiting.remove().forEach(cell -> fields.add(text(cell)));
            }
            int padded = width == 1
                    ? 1
                    : width > CellText.CLASSIC_CELLS - 18 && width <= CellText.CLASSIC_CELLS
                            ? CellText.CLASSIC_CELLS
                            : width + MARGIN;
            fields.addAll(Collections.nCopies(Math.max(0, padded - fields.size()), ""));
            StringWriter csv = new StringWriter();
            CsvWriter.builder().bufferSize(0).build(csv).writeRecord(fields).close();
            return csv.toString();
        }

        @Override
        public boolean ready() {
            return true;
        }

        @Override
        public void close() {}
    }
}
