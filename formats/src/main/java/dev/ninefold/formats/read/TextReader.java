package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.cells.Cells;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a file line by line, deciding what each line is, and hands it to another reader once it shows to be theirs. */
final class TextReader {
    private enum Previous {
        OTHER,
        LINE,
        ROW,
        RULE
    }

    private final Lines lines;
    private final Findings findings;
    private final Rules rules;
    private final Decoder decoder = new Decoder();
    private final Assembly assembly;
    private final Block block;
    private final Heading none;

    private Heading heading;
    private Previous previous = Previous.OTHER;

    /** Whether the label in {@link #heading} came straight after a grid, so that a gap shows it to be a remark. */
    private boolean trailing;

    private boolean titled;
    private boolean marksBlanks;
    private @Nullable String header;
    private @Nullable String firstWords;
    private @Nullable Sketch suspect;
    private @Nullable Drawing drawing;
    private @Nullable Sheet sheet;

    TextReader(Lines lines, Findings findings, Rules rules) {
        this.lines = lines;
        this.findings = findings;
        this.rules = rules;
        assembly = new Assembly(findings, decoder);
        block = new Block(assembly);
        none = new Heading(rules);
        heading = none;
    }

    void read() throws IOException {
        while (lines.advanceToAnyLength()) {
            String line = lines.text();
            if (findings.isEmpty() && block.isEmpty() && readAsDocument(line.strip())) {
                return;
            }
            lines.requireWhole();
            if (header != null && !line.isBlank() && TableHeader.mayHead(header, line) && readAsTable(header, line)) {
                return;
            }
            take(LineSigns.unadorned(line));
            if (previous == Previous.LINE && suspect == null && rules.allowsClassic() && assembly.isAtRest()) {
                readPlainLines();
            } else if (lines.isIdle()) {
                pause();
            }
        }
        endAll();
        if (findings.isEmpty()) {
            throw new UnreadableInputException("no puzzle found: "
                    + (firstWords == null
                            ? "the input is empty, or has only comments"
                            : "the input has only text, which starts " + Cells.quote(firstWords)));
        }
    }

    /** The fast path, for as long as each line is 81 digits and blanks. */
    private void readPlainLines() throws IOException {
        while (true) {
            int start = lines.peek(Cells.CLASSIC);
            Grid grid = start < 0 ? null : decoder.classic(lines.buffer, start);
            if (grid != null) {
                lines.skip(start, Cells.CLASSIC);
            } else if (lines.advanceToAnyLength()) {
                grid = lines.end - lines.start == Cells.CLASSIC ? decoder.classic(lines.buffer, lines.start) : null;
                if (grid == null) {
                    lines.stay();
                    return;
                }
            } else {
                return;
            }
            assembly.bypassed();
            findings.found(lines.number, grid);
        }
    }

    private boolean readAsDocument(String line) throws IOException {
        if (line.indexOf('\0') >= 0) {
            throw new UnreadableInputException(
                    "no puzzle found: the input is not text; save it as CSV or plain text, in UTF-8");
        } else if (line.startsWith("<?xml") || line.startsWith("<!") || line.startsWith("<opensudoku")) {
            new XmlReader(findings, decoder, rules).read(lines);
        } else if (LineSigns.opensJson(line)) {
            new JsonReader(new JsonRecords(findings, decoder, rules)).read(lines);
        } else {
            return false;
        }
        return true;
    }

    private boolean readAsTable(String names, String row) throws IOException {
        TableHeader found = TableHeader.of(names, row);
        if (found != null) {
            suspect = null;
            endAll();
            new TableReader(found, findings, decoder, rules).read(lines);
        }
        return found != null;
    }

    private void take(String line) {
        if (drawing == null && Drawing.opens(line)) {
            drawing = new Drawing();
        }
        if (drawing == null) {
            classify(lines.number, line);
        } else if (!drawing.add(line)) {
            endDrawing(lines.number - 1);
            take(line);
        } else if (drawing.isClosed()) {
            endDrawing(lines.number);
            block.end();
            previous = Previous.ROW;
        }
    }

    private void endDrawing(long lastLine) {
        Drawing drawn = drawing;
        if (drawn == null) {
            return;
        }
        drawing = null;
        long number = lastLine + 1 - drawn.lines().size();
        List<String> blocks = drawn.blocks();
        if (blocks == null) {
            for (String line : drawn.lines()) {
                classify(number++, line);
            }
        } else {
            Heading above = Objects.requireNonNullElse(block.takeLegend(), heading);
            block.end();
            assembly.add(new Sketch(number, above, blocks));
            heading = none;
        }
    }

    private void classify(long number, String line) {
        String text = line.replace('\uFEFF', ' ').replace('\u001A', ' ').strip();
        if (takeFields(number, line)) {
            return;
        }
        if (block.isSpaced(line)) {
            block.addSpaced(number, line, heading);
            afterRow();
        } else if (text.isEmpty()) {
            blank();
        } else if (LineSigns.isComment(text)) {
            comment(text);
        } else if (Row.isRule(text)) {
            suspect = null;
            if (previous == Previous.RULE) {
                block.gap(false);
            }
            previous = Previous.RULE;
        } else if (heading.section() == Heading.Section.OTHER && !text.startsWith("[")) {
            previous = Previous.OTHER;
        } else if (!takeCells(number, line, text)) {
            words(number, text);
        }
    }

    /** Takes a line of a spreadsheet in which each field is one cell. */
    private boolean takeFields(long number, String line) {
        if (sheet != null && line.isBlank() && line.indexOf('\t') < 0 && sheet.spansGap()) {
            return true;
        }
        List<String> fields = sheet == null ? Sheet.fields(line) : sheet.nextFields(line);
        if (fields == null) {
            endSheet();
            marksBlanks &= line.isBlank();
            return false;
        }
        String joined = String.join(" ", fields);
        if (fields.size() > Box.MAX_SIZE + 10 && !joined.isBlank()) {
            int count =
                    fields.getLast().isEmpty() && rules.size(fields.size()) == 0 ? fields.size() - 1 : fields.size();
            List<String> cells = fields.stream()
                    .limit(count)
                    .map(field -> field.isEmpty() ? "." : field)
                    .toList();
            boolean withSolution =
                    count == 2 * Cells.CLASSIC && Cells.isEvenlyShared(cells.subList(Cells.CLASSIC, count));
            if (!findings.isEmpty() || !cells.getLast().equals(String.valueOf(count - 1))) {
                line(new Sketch(
                        number, heading.withLabel(null), withSolution ? cells.subList(0, Cells.CLASSIC) : cells));
            }
        } else if (marksBlanks || Sheet.marksBlanks(fields)) {
            marksBlanks = false;
            Sheet held = sheet;
            sheet = null;
            if (held != null) {
                heading = held.heading();
                held.surrender().forEach(this::classify);
            }
            classify(number, joined + " ".repeat(9));
            marksBlanks = true;
        } else if (joined.isBlank()
                && (previous == Previous.LINE || header != null || !block.isEmpty())
                && sheet == null
                && !titled) {
            blank();
        } else if (sheet != null || !Sheet.isLegend(fields)) {
            if (sheet == null) {
                block.end();
                sheet = new Sheet(heading, assembly::add);
                heading = none;
            }
            sheet.add(number, fields);
            header = joined.isBlank() ? header : null;
            previous = Previous.OTHER;
        }
        return true;
    }

    private boolean takeCells(long number, String line, String text) {
        if (HodokuLine.matches(text)) {
            beforeLine();
            assembly.add(number, none, HodokuLine.read(text, decoder, heading.rules()));
            return true;
        } else if (LineSigns.isFailure(text)) {
            line(Sketch.damaged(
                    number,
                    heading,
                    text,
                    "an earlier command gave no grid here: " + text.substring(0, Math.min(text.length(), 200))));
            return true;
        }
        Row row = block.namedRow(number, line, heading);
        if (row == null) {
            String cells = Row.hasSpacesForBlanks(line, Cells.CLASSIC)
                            && Cells.words(line).size() > 9
                            && text.contains("  ")
                            && !LineSigns.isPencilRow(text)
                    ? line.replace(' ', '.')
                    : text;
            Sketch sketch = cells.length() <= Box.MAX_SIZE
                            && Cells.words(cells).size() == 1
                            && !Cells.isSpreadsheetNumber(cells)
                    ? null
                    : PuzzleLine.read(number, cells, heading);
            if (sketch != null) {
                line(sketch);
                return true;
            }
            boolean count = findings.isEmpty()
                    && block.isEmpty()
                    && !titled
                    && heading.rules().box() == null
                    && LineSigns.isCount(text);
            row = count || (block.width() != text.length() && LineSigns.isDate(text))
                    ? null
                    : Row.parse(number, line, heading, block.rules(heading), block.width());
        }
        if (row != null) {
            block.add(row);
            if (row.isSure()) {
                afterRow();
            }
        }
        return row != null;
    }

    private void afterRow() {
        suspect = null;
        header = null;
        heading = none;
        trailing = false;
        previous = Previous.ROW;
    }

    private void beforeLine() {
        block.end();
        block.noteLine();
        releaseSuspect();
        afterRow();
        previous = Previous.LINE;
    }

    private void line(Sketch sketch) {
        boolean solution = heading.announcesSolution()
                && (sketch.heading().label() == null || sketch.heading().label().isEmpty());
        Sketch announced = solution
                ? new Sketch(sketch.line(), heading.withRules(sketch.heading().rules()), sketch.cells())
                : sketch;
        beforeLine();
        assembly.add(announced);
    }

    private void blank() {
        releaseSuspect();
        block.gap(true);
        heading = trailing ? heading.withLabel(null) : heading;
        trailing = false;
        previous = Previous.OTHER;
    }

    private void comment(String text) {
        String words = text.substring(text.startsWith("//") ? 2 : 1);
        // The header lines of an .sdk file are a letter and its value, as in "#LEasy".
        boolean sdk = !words.isEmpty() && Character.isUpperCase(words.charAt(0));
        heading = sdk ? heading : heading.with(words.strip());
        header = words.isEmpty() || (Cells.isSeparator(words.charAt(0)) && !words.startsWith(" ")) ? text : header;
        trailing = previous == Previous.ROW || previous == Previous.RULE;
        previous = Previous.OTHER;
        if (heading.layer() > 0) {
            block.end();
            heading = heading.layer() == 1 ? heading : heading.withRules(assembly.rulesOfCube(heading.rules()));
        } else {
            block.gap(false);
        }
    }

    private void words(long number, String text) {
        block.end();
        firstWords = firstWords == null ? text : firstWords;
        header = text;
        if (LineSigns.isRemark(text)) {
            previous = Previous.OTHER;
            return;
        }
        trailing = previous == Previous.ROW || previous == Previous.RULE;
        int end = text.length();
        while (end > 0 && ",;\t".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        heading = heading.with(text.substring(0, end));
        boolean cutShort = Cells.words(text).stream()
                .anyMatch(word -> word.length() >= 12
                        && Cells.blanks(word) > 1
                        && Cells.blanks(word) + Cells.count(word, '1', '9') == word.length());
        // In a plain list of puzzles, words stand where a puzzle should be.
        if (previous == Previous.LINE
                && (cutShort
                        || (!titled
                                && !text.endsWith(":")
                                && !heading.announcesSolution()
                                && heading.label() != null))) {
            releaseSuspect();
            suspect = Sketch.damaged(
                    number, none, text, "no puzzle in " + Cells.quote(text) + "; a comment starts with #");
        } else {
            titled |= !Names.isPuzzle(text);
            previous = Previous.OTHER;
        }
    }

    private void releaseSuspect() {
        if (suspect != null) {
            assembly.add(suspect);
            suspect = null;
        }
    }

    private void endSheet() {
        if (sheet != null) {
            sheet.end();
            sheet = null;
        }
    }

    private void pause() {
        block.pause();
        if (sheet != null) {
            sheet.pause();
        }
    }

    private void endAll() {
        endDrawing(lines.number - 1);
        endSheet();
        block.end();
        releaseSuspect();
        assembly.finish();
    }
}
