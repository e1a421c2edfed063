package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.cells.Alphabet;
import dev.ninefold.formats.internal.cells.Cells;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the puzzle on a line that may also have a name, a hash, a rating, a link, a shape or a solution. */
final class PuzzleLine {
    private static final String LINK_MARKS = "=?&#<>";
    private static final String PUNCTUATION = ",;:|\"'#";
    private static final List<String> RATINGS = List.of("rating", "pearl", "diamond");

    /** What Ninefold writes after a puzzle that has no rating. */
    private static final List<String> VERDICTS = List.of("multiple", "none", "limit", "unrated");

    private record Word(int start, String text) {
        int end() {
            return start + text.length();
        }
    }

    private final long number;
    private final String line;
    private final Fields.Builder carried = Fields.builder();
    private final Heading heading;
    private Rules rules;

    /** Whether the line has words that stand only beside a puzzle, so that even four cells are one. */
    private boolean described;

    private PuzzleLine(long number, String text, Heading heading) {
        this.number = number;
        this.heading = heading;
        rules = heading.rules();
        line = text.indexOf('=') < 0 ? text : takeSettings(text);
    }

    /** The puzzle on a line, whole or damaged, or null if the line is a row of a grid or a title. */
    static @Nullable Sketch read(long number, String text, Heading heading) {
        return new PuzzleLine(number, Cells.plain(text).length() == text.length() ? text : Cells.plain(text), heading)
                .find();
    }

    /** The runs of characters between spaces. */
    static List<String> spaced(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || Character.isWhitespace(text.charAt(i))) {
                if (i > start) {
                    words.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    private String takeSettings(String text) {
        StringBuilder rest = new StringBuilder();
        boolean afterRating = false;
        int copied = 0;
        int at = 0;
        for (String word : spaced(text)) {
            at = text.indexOf(word, at);
            boolean rated = word.startsWith("ED=") && takeRatings(word.substring("ED=".length()));
            boolean level = afterRating
                    && Arrays.stream(Level.values())
                            .anyMatch(known -> known.toString().equals(word));
            boolean setting = Rules.isSetting(word);
            if (level) {
                carried.put("level", word);
            } else if (setting) {
                rules = rules.with(word);
            }
            if (rated || level || setting) {
                described = true;
                rest.append(text, copied, at);
                copied = at + word.length();
            }
            afterRating = rated;
            at += word.length();
        }
        return rest.append(text, copied, text.length()).toString();
    }

    private boolean takeRatings(String text) {
        String[] parts = text.split("/", -1);
        for (String part : parts) {
            if (parts.length > RATINGS.size()
                    || part.length() > 5
                    || !Cells.isNumber(part.replace(".", ""))
                    || part.indexOf('.') != part.lastIndexOf('.')) {
                return false;
            }
        }
        for (int i = 0; i < parts.length; i++) {
            carried.put(RATINGS.get(i), Double.parseDouble(parts[i]));
        }
        return true;
    }

    private @Nullable Sketch find() {
        List<Word> words = words();
        Word longest = null;
        List<Word> fitting = new ArrayList<>();
        for (Word word : words) {
            if (fits(word.text())) {
                if (!fitting.isEmpty()
                        && word.text().length() > fitting.getFirst().text().length()) {
                    fitting.clear();
                }
                if (fitting.isEmpty()
                        || word.text().length() == fitting.getFirst().text().length()) {
                    fitting.add(word);
                }
            } else if (Cells.meansPuzzle(word.text())
                    && (longest == null || word.text().length() > longest.text().length())) {
                longest = word;
            }
        }
        // A damaged puzzle beside its solution must not be answered by that solution.
        if (!fitting.isEmpty()
                && (longest == null
                        || (longest.text().length() <= fitting.getFirst().text().length()
                                && (Cells.blanks(fitting.getFirst().text()) > 0 || fitting.size() > 1)))) {
            return choose(fitting);
        }
        Sketch spread = spread(words);
        if (spread != null || longest == null) {
            return spread;
        }
        boolean whole = fitting.isEmpty() || !rules.awaitsRegions();
        return sketch(Cells.split(longest.text()), whole ? List.of(longest) : List.of(longest, fitting.getFirst()));
    }

    private List<Word> words() {
        List<Word> words = new ArrayList<>();
        int at = 0;
        for (String word : Cells.words(line)) {
            at = line.indexOf(word, at);
            if (word.length() <= Box.MAX_SIZE
                    || fits(word)
                    || (Cells.count(word, 'a', 'z') == 0 && word.indexOf('=') < 0 && word.charAt(0) != '#')) {
                words.add(new Word(at, word));
            } else {
                splitLink(at, word, words);
            }
            at += word.length();
        }
        return words;
    }

    /** Cuts the puzzle out of {@code ?s=0030...&level=2} or {@code puzzle_0030....html}. */
    private void splitLink(int at, String link, List<Word> words) {
        int start = 0;
        for (int i = 0; i <= link.length(); i++) {
            if (i == link.length() || LINK_MARKS.indexOf(link.charAt(i)) >= 0) {
                words.add(core(new Word(at + start, link.substring(start, i))));
                start = i + 1;
            }
        }
    }

    private Word core(Word word) {
        String text = word.text();
        int start = 0;
        int end = text.length();
        while (start < end && Character.isLetter(text.charAt(start))) {
            start++;
        }
        while (end > start && Character.isLetter(text.charAt(end - 1))) {
            end--;
        }
        // One letter is more likely a slip than a name.
        start = start < 2 ? 0 : start < end && "_-".indexOf(text.charAt(start)) >= 0 ? start + 1 : start;
        end = end > text.length() - 2 ? text.length() : end > start && text.charAt(end - 1) == '.' ? end - 1 : end;
        return end - start == Cells.CLASSIC && !fits(text)
                ? new Word(word.start() + start, text.substring(start, end))
                : word;
    }

    /** Whether a word could be a whole puzzle, by its length and its characters. */
    private boolean fits(String word) {
        int length = word.length();
        if (length < 4 || (length < 16 && !described)) {
            return false;
        }
        int size = rules.size(length);
        if (length >= Cells.CLASSIC || size == 0) {
            boolean board = length == Cells.CUBE || length == Cells.SAMURAI_SIDE * Cells.SAMURAI_SIDE;
            return (size != 0 || board)
                    && (Cells.meansPuzzle(word)
                            || Cells.isEvenlyShared(new Cells.Characters(word))
                            || (size != 0 && isWrittenIn(word, size)));
        }
        return isWrittenIn(word, size) || (length > Box.MAX_SIZE && Cells.isRegionMap(new Cells.Characters(word)));
    }

    private boolean isWrittenIn(String word, int size) {
        try {
            Alphabet alphabet = Alphabet.of(word, Math.max(size, 2), rules.symbols(), Alphabet.Source.CHARACTERS);
            return word.chars().allMatch(symbol -> alphabet.digit((char) symbol, size) >= 0);
        } catch (IllegalArgumentException e) {
            return Cells.blanks(word) > 0;
        }
    }

    /** Among words of one length, tells the puzzle from its solution and its map of regions. */
    private Sketch choose(List<Word> words) {
        Word puzzle = null;
        for (Word word : words.size() == 1 ? List.<Word>of() : words) {
            List<String> cells = new Cells.Characters(word.text());
            if (Cells.isRegionMap(cells)) {
                rules = rules.withRegions(cells);
            } else if (puzzle == null || Cells.isEvenlyShared(new Cells.Characters(puzzle.text()))) {
                puzzle = word;
            } else if (rules.awaitsRegions()
                    && Cells.blanks(word.text()) < Cells.blanks(puzzle.text())
                    && !Cells.isEvenlyShared(cells)) {
                rules = rules.withRegions(cells);
            } else if (!Cells.isEvenlyShared(cells) && !isFilledIn(puzzle.text(), word.text())) {
                return sketch(new Cells.Characters(puzzle.text()), words)
                        .withFault("there are several puzzles on this line; give each a line of its own");
            }
        }
        Word chosen = puzzle == null ? words.getFirst() : puzzle;
        List<String> cells = new Cells.Characters(chosen.text());
        return followsEmptyField(chosen) && Cells.isEvenlyShared(cells)
                ? sketch(List.of(), words).withFault("there is a solution here, but the field before it is empty")
                : sketch(cells, words);
    }

    private boolean followsEmptyField(Word word) {
        String before = line.substring(0, word.start()).replace("\"", "").replace(" ", "");
        int last = before.length() - 1;
        return last >= 0
                && ",;\t".indexOf(before.charAt(last)) >= 0
                && (last == 0 || before.charAt(last - 1) == before.charAt(last));
    }

    private static boolean isFilledIn(String puzzle, String later) {
        return Cells.blanks(later) == 0
                || IntStream.range(0, puzzle.length())
                        .allMatch(i -> Cells.isBlank(puzzle.charAt(i)) || puzzle.charAt(i) == later.charAt(i));
    }

    /** A puzzle whose cells or rows are set apart: the longest run of words that are all cells. */
    private @Nullable Sketch spread(List<Word> words) {
        List<Word> best = List.of();
        int start = 0;
        for (int i = 0; i <= words.size(); i++) {
            boolean named = i > 0
                    && i < words.size()
                    && i - start == 1
                    && line.startsWith(":", words.get(start).end());
            if (i == words.size() || named || !isCells(words.get(i).text())) {
                best = i - start > best.size() ? words.subList(start, i) : best;
                start = named ? i : i + 1;
            }
        }
        if (best.size() < 2) {
            return null;
        }
        List<String> cells = Cells.split(
                line.substring(best.getFirst().start(), best.getLast().end()));
        int shortest =
                best.stream().mapToInt(word -> word.text().length()).min().orElseThrow();
        int longest = best.stream().mapToInt(word -> word.text().length()).max().orElseThrow();
        // 80 cells and a rating of one digit are not 81 cells.
        boolean regular = longest <= Box.MAX_SIZE || (shortest >= 9 && cells.size() == Cells.CLASSIC);
        boolean rowBesideMap = best.size() == 2
                && rules.box() != null
                && cells.size() == 2 * rules.box().size();
        boolean tooLongForRow = cells.size() > Box.MAX_SIZE && !rowBesideMap;
        return regular && (tooLongForRow || (described && rules.size(cells.size()) != 0)) ? sketch(cells, best) : null;
    }

    private static boolean isCells(String word) {
        if (word.length() == 1) {
            return word.charAt(0) != '#';
        }
        int cells = Cells.blanks(word) + Cells.count(word, '1', '9');
        return cells + Cells.count(word, '+', '+') == word.length()
                || Cells.isEntry(word)
                || (cells > 0
                        && word.length() >= 3
                        && cells + Cells.count(word, 'A', 'P') + Cells.count(word, 'x', 'x') == word.length());
    }

    /** The label is what stands before the used words, or else after them. A link is no label. */
    private Sketch sketch(List<String> cells, List<Word> used) {
        int start = used.stream().mapToInt(Word::start).min().orElseThrow();
        int end = used.stream().mapToInt(Word::end).max().orElseThrow();
        int wordStart = start;
        while (wordStart > 0
                && !Character.isWhitespace(line.charAt(wordStart - 1))
                && ",;\"".indexOf(line.charAt(wordStart - 1)) < 0) {
            wordStart--;
        }
        if (wordStart < start && ":|".indexOf(line.charAt(start - 1)) < 0) {
            start = wordStart;
            while (end < line.length()
                    && !Character.isWhitespace(line.charAt(end))
                    && ",;".indexOf(line.charAt(end)) < 0) {
                end++;
            }
        }
        String before = trim(line.substring(0, start));
        String after = line.substring(end).strip();
        List<String> following = spaced(after);
        if (!following.isEmpty()
                && VERDICTS.contains(following.getFirst())
                && (following.size() == 1 || following.get(1).equals("#"))) {
            after = after.substring(following.getFirst().length()).strip();
        }
        after = after.startsWith("# ") ? after.substring(2).strip() : trim(after);
        if (!before.isEmpty() && !after.isEmpty() && after.length() < Findings.MAX_CARRIED) {
            carried.put("note", after);
        }
        Heading own = heading.withRules(rules).withLabel(before.isEmpty() ? after : before);
        boolean bare = !described && (before.isEmpty() || after.isEmpty());
        return new Sketch(number, own, cells, null, bare ? Fields.NONE : carried.build());
    }

    private static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end
                && (Character.isWhitespace(text.charAt(start)) || PUNCTUATION.indexOf(text.charAt(start)) >= 0)) {
            start++;
        }
        while (end > start
                && (Character.isWhitespace(text.charAt(end - 1)) || PUNCTUATION.indexOf(text.charAt(end - 1)) >= 0)) {
            end--;
        }
        String trimmed = text.substring(start, end);
        return Cells.words(trimmed).isEmpty() ? "" : trimmed;
    }
}
