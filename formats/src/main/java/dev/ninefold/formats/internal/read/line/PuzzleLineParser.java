package dev.ninefold.formats.internal.read.line;

import dev.ninefold.formats.internal.cells.Alphabet;
import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.VariantBoard;
import dev.ninefold.formats.internal.read.decode.GridDecoder;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.fpuzzles.FpuzzlesLink;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.grid.Box;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the puzzle on a line that may also have a name, a hash, a rating, a link, a shape or a solution. */
public final class PuzzleLineParser {
    /** The widest line that may be a row: a 25x25 grid's with its name, or a part of a wrapped puzzle. */
    public static final int WIDEST_ROW = 40;

    /** More characters than the largest puzzle and its solution take in any notation. */
    private static final int LONGEST_IN_PARTS = 50_000;

    private static final Pattern LINK_MARKS = Pattern.compile("[^=?&#<>]++");

    /**
     * The cells within a file name such as {@code puzzle_0030....html}. A single letter beside them is more likely a
     * typing error than a name.
     */
    private static final Pattern IN_FILE_NAME = Pattern.compile("(?:\\p{L}{2,}+[_-]?)?+(.{81})(?:\\.?\\p{L}{2,})?");

    private record Word(int start, String text) {
        int end() {
            return start + text.length();
        }

        List<String> cells() {
            return new CellText.Characters(text);
        }
    }

    private final LineAnnotations annotations;
    private final String line;
    private ShapeHints hints;

    private PuzzleLineParser(LineAnnotations annotations, String line) {
        this.annotations = annotations;
        this.line = line;
        hints = annotations.hints();
    }

    /** The puzzle on a line, whole or damaged, or null if the line is a row of a grid or a title. */
    public static @Nullable LabelledGrid read(String text, ShapeHints hints) {
        PageLink page = PageLink.in(text);
        if (page != null) {
            return new LabelledGrid(linked(page.before(), page::puzzle, page.after(), hints));
        }
        boolean spaced = RowSplitter.hasSpacesForBlanks(text, CellText.CLASSIC_CELLS)
                && CellText.words(text).size() > 9
                && text.strip().contains("  ");
        String plain = spaced ? text.replace(' ', '.') : CellText.normalized(text.strip());
        if (RowSplitter.pencilMarks(plain) != null) {
            return null;
        }
        FpuzzlesLink link = FpuzzlesLink.in(plain);
        if (link != null) {
            return new LabelledGrid(linked(link.before(), link.puzzle(), link.after(), hints));
        }
        RawGrid coded = PuzzleCode.readAny(plain, hints);
        LineAnnotations annotations = new LineAnnotations(plain, coded == null ? hints : coded.hints());
        if (coded != null) {
            return new LabelledGrid(coded.withHints(annotations.hints()));
        }
        LabelledGrid found = new PuzzleLineParser(annotations, annotations.rest()).asOneWord();
        return found != null || plain.length() > LONGEST_IN_PARTS
                ? found
                : new PuzzleLineParser(annotations, SourceCodeSyntax.plain(annotations.rest())).asSeveralWords();
    }

    /** Only the words around a link can be settings. A name before it takes the place of its title. */
    private static RawGrid linked(String left, Function<ShapeHints, RawGrid> link, String right, ShapeHints hints) {
        LineAnnotations before = new LineAnnotations(left, hints);
        RawGrid grid = link.apply(new LineAnnotations(right, before.hints()).hints());
        String name = LineAnnotations.trim(before.rest());
        return name.isEmpty()
                ? grid
                : grid.withAbout(Fields.builder()
                        .putAll(grid.about())
                        .put(RawGrid.LABEL, name)
                        .build());
    }

    /** A puzzle that is one word. */
    private @Nullable LabelledGrid asOneWord() {
        List<Word> fitting = new ArrayList<>();
        Word damaged = null;
        for (Word word : words()) {
            int longest = fitting.isEmpty() ? 0 : fitting.getFirst().text().length();
            if (!fits(word.text())) {
                damaged = longer(damaged, word);
            } else if (word.text().length() >= longest) {
                fitting.removeIf(other -> other.text().length() < word.text().length());
                fitting.add(word);
            }
        }
        if (fitting.isEmpty()) {
            return null;
        }
        String first = fitting.getFirst().text();
        if (damaged == null
                || (damaged.text().length() <= first.length() && (CellText.blanks(first) > 0 || fitting.size() > 1))) {
            return choose(fitting);
        }
        // Report the damaged puzzle, and do not take the solution beside it for the puzzle.
        return found(
                CellText.split(damaged.text()),
                hints.lacksRegions() ? List.of(damaged, fitting.getFirst()) : List.of(damaged),
                null);
    }

    private static @Nullable Word longer(@Nullable Word best, Word word) {
        return CellText.looksLikePuzzle(word.text())
                        && (best == null || word.text().length() > best.text().length())
                ? word
                : best;
    }

    /** The line's words, with links such as {@code ?s=0030...&level=2} taken apart. */
    private List<Word> words() {
        List<Word> words = new ArrayList<>();
        int at = 0;
        for (String word : CellText.words(line)) {
            at = line.indexOf(word, at);
            if (word.length() <= Box.MAX_SIZE
                    || fits(word)
                    || (CellText.count(word, 'a', 'z') == 0 && word.indexOf('=') < 0 && word.charAt(0) != '#')) {
                words.add(new Word(at, word));
            } else {
                for (Matcher part = LINK_MARKS.matcher(word); part.find(); ) {
                    Matcher named = IN_FILE_NAME.matcher(part.group());
                    boolean inside = named.matches() && CellText.looksLikePuzzle(named.group(1)) && !fits(part.group());
                    words.add(
                            inside
                                    ? new Word(at + part.start() + named.start(1), named.group(1))
                                    : new Word(at + part.start(), part.group()));
                }
            }
            at += word.length();
        }
        return words;
    }

    /** Whether a word could be a whole puzzle, by its length and its characters. */
    private boolean fits(String word) {
        int length = word.length();
        int size = hints.size(length);
        if (length < (annotations.describePuzzle() ? 4 : 16)) {
            return false;
        } else if (length >= CellText.CLASSIC_CELLS || size == 0) {
            boolean board = length == CellText.CANDIDATE_STRING || VariantBoard.anyHasPlaces(length);
            return (size != 0 || board)
                    && (CellText.looksLikePuzzle(word)
                            || CellText.hasEqualSymbolCounts(new CellText.Characters(word))
                            || (size != 0 && isWrittenIn(word, size)));
        }
        return isWrittenIn(word, size)
                || (length > Box.MAX_SIZE && CellText.isRegionMap(new CellText.Characters(word)));
    }

    private boolean isWrittenIn(String word, int size) {
        Alphabet alphabet = Alphabet.of(word, size, hints.symbols(), Alphabet.Source.CHARACTERS);
        return alphabet.ambiguity() == null
                ? word.chars().allMatch(symbol -> alphabet.digit((char) symbol, size) >= 0)
                : CellText.blanks(word) > 0;
    }

    /** Among words of one length, tells the puzzle from its solution and its map of regions. */
    private LabelledGrid choose(List<Word> words) {
        Word puzzle = null;
        for (Word word : words.size() == 1 ? List.<Word>of() : words) {
            boolean even = CellText.hasEqualSymbolCounts(word.cells());
            if (CellText.isRegionMap(word.cells())) {
                hints = hints.withRegions(word.cells());
            } else if (new RawGrid(word.cells(), hints).isCageMap()) {
                hints = hints.withFault(GridDecoder.CAGES_UNSUPPORTED);
            } else if (puzzle == null || CellText.hasEqualSymbolCounts(puzzle.cells())) {
                puzzle = word;
            } else if (hints.lacksRegions() && !even && CellText.blanks(word.text()) < CellText.blanks(puzzle.text())) {
                hints = hints.withRegions(word.cells());
            } else if (!even && !isFilledIn(puzzle.text(), word.text())) {
                return found(
                        puzzle.cells(), words, "there are several puzzles on this line; give each a line of its own");
            }
        }
        Word chosen = puzzle == null ? words.getFirst() : puzzle;
        return followsEmptyField(chosen) && CellText.hasEqualSymbolCounts(chosen.cells())
                ? found(List.of(), words, "there is a solution here, but the field before it is empty")
                : found(chosen.cells(), words, null);
    }

    private boolean followsEmptyField(Word word) {
        String before = line.substring(0, word.start()).replace("\"", "").replace(" ", "");
        int last = before.length() - 1;
        return last >= 0
                && ",;\t".indexOf(before.charAt(last)) >= 0
                && (last == 0 || before.charAt(last - 1) == before.charAt(last));
    }

    private static boolean isFilledIn(String puzzle, String later) {
        return CellText.blanks(later) == 0
                || IntStream.range(0, puzzle.length())
                        .allMatch(i -> CellText.isBlank(puzzle.charAt(i)) || puzzle.charAt(i) == later.charAt(i));
    }

    /** A puzzle whose cells or rows are set apart, which is the longest run of such words; or one damaged word. */
    private @Nullable LabelledGrid asSeveralWords() {
        List<Word> words = words();
        List<Word> best = List.of();
        Word damaged = null;
        int start = 0;
        for (int i = 0; i <= words.size(); i++) {
            // A number before a colon or a bracket names the puzzle.
            boolean named = i - start == 1
                    && i < words.size()
                    && line.substring(words.get(start).end(), words.get(i).start())
                            .matches(":.*|[^\\])}]*[\\[{].*");
            if (i == words.size() || named || !isCells(words.get(i).text())) {
                boolean solved = best.size() == i - start && CellText.hasEqualSymbolCounts(cells(best));
                best = i - start > best.size() || solved ? words.subList(start, i) : best;
                start = named ? i : i + 1;
            }
            damaged = i < words.size() ? longer(damaged, words.get(i)) : damaged;
        }
        List<String> cells = cells(best);
        IntSummaryStatistics lengths =
                best.stream().mapToInt(word -> word.text().length()).summaryStatistics();
        // 80 cells and a rating of one digit are not 81 cells.
        boolean regular =
                lengths.getMax() <= Box.MAX_SIZE || (lengths.getMin() >= 9 && cells.size() == CellText.CLASSIC_CELLS);
        boolean rowBesideMap =
                hints.box() != null && cells.size() == 2 * hints.box().size();
        boolean whole = hints.size(cells.size()) != 0 && (cells.size() > Box.MAX_SIZE || annotations.describePuzzle());
        if (best.size() >= 2 && regular && !rowBesideMap && (whole || cells.size() > WIDEST_ROW)) {
            return found(CellText.withoutSolution(cells), best, null);
        }
        return damaged == null || (damaged.text().length() == 27 && words.size() == 1)
                ? null
                : found(CellText.split(damaged.text()), List.of(damaged), null);
    }

    private List<String> cells(List<Word> run) {
        return run.isEmpty()
                ? List.of()
                : RowSplitter.split(
                        line.substring(run.getFirst().start(), run.getLast().end()));
    }

    private static boolean isCells(String written) {
        String word = RowSplitter.cell(written);
        if (word.length() == 1) {
            return word.charAt(0) != '#' && word.charAt(0) != '=';
        }
        int cells = CellText.blanks(word) + CellText.count(word, '1', '9');
        return cells + CellText.count(word, '+', '+') == word.length()
                || CellText.isEntry(word)
                || (cells > 0
                        && word.length() >= 3
                        && cells + CellText.count(word, 'A', 'P') + CellText.count(word, 'x', 'x') == word.length());
    }

    private LabelledGrid found(List<String> cells, List<Word> used, @Nullable String fault) {
        int start = used.stream().mapToInt(Word::start).min().orElseThrow();
        int end = used.stream().mapToInt(Word::end).max().orElseThrow();
        return annotations.label(new RawGrid(cells, hints).withFault(fault), line, start, end);
    }
}
