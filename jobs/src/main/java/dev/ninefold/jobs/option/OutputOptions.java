package dev.ninefold.jobs.option;

import dev.ninefold.formats.book.ChapterBy;
import dev.ninefold.formats.book.Edition;
import dev.ninefold.formats.book.Half;
import dev.ninefold.formats.book.SortKey;
import dev.ninefold.formats.write.Book;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.Output;
import dev.ninefold.formats.write.Paper;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The options that say how to write results. They can be chosen again when a stored job's results are read. */
public final class OutputOptions {
    /** The most characters of a preface or a list of names. */
    public static final int MAX_FILE = 100_000;

    private static final int MAX_TITLE = 200;

    public static final Option<Format> FORMAT =
            Option.choice("format", "FORMAT", Format.values(), "Output format: " + Option.names(Format.values()) + ".");

    public static final Option<Boolean> LEGEND = Option.flag("legend", "Add column letters and row numbers to grids.");

    public static final Option<String> TITLE = text("title", MAX_TITLE, "The title of a pdf, html or svg.");

    public static final Option<Boolean> SOLUTIONS =
            Option.flag("solutions", "Show the solutions too; in a book, at the back.");

    public static final Option<Integer> PER_PAGE = Option.choice(
            "per-page",
            "N",
            Book.PER_PAGE.toArray(new Integer[0]),
            "Puzzles on a printed page: 1, 2, 4 or 6 (default: as their size allows).");

    public static final Option<Paper> PAPER = new Option<>(
            "paper",
            "SIZE",
            "The printed page: a4 (default), a5, letter, or such as 6x9 in inches or 148x210mm.",
            Paper::parse);
    public static final Option<Long> FIRST_NUMBER =
            Option.number("first-number", 0, 999_999_999, "The number in the first puzzle's caption.");

    public static final Option<Boolean> UNIQUE =
            Option.flag("unique", "Leave out each puzzle that is a disguise of an earlier one.");
    public static final Option<SortKey> SORT = Option.choice(
            "sort",
            "FIELD",
            SortKey.values(),
            "Put puzzles in rising order of effort or rating; in a book, within each chapter.");
    public static final Option<ChapterBy> CHAPTER_BY = Option.choice(
            "chapter-by",
            "WHAT",
            ChapterBy.values(),
            "A book's chapters: by level, variant, source (the file) or label.");
    public static final Option<Boolean> FRONT_MATTER = Option.flag(
            "front-matter", "Give a book title and copyright pages, contents, how to play, and chapter openers.");
    public static final Option<String> SUBTITLE =
            text("subtitle", MAX_TITLE, "For the title page or, without one, the line under each heading.");
    public static final Option<String> AUTHOR = text("author", MAX_TITLE, "For the title and copyright pages.");
    public static final Option<String> COPYRIGHT =
            text("copyright", 2000, "The lines of the copyright page, with any year and ISBN.");
    public static final Option<String> PREFACE = text("preface", MAX_FILE, "A book's preface, as plain text.");
    public static final Option<String> NAMES =
            text("names", MAX_FILE, "One name a line. Each gets a sheet with its share of the puzzles.");
    public static final Option<Boolean> LARGE_PRINT =
            Option.flag("large-print", "No type in a book is under 16 points.");
    public static final Option<Half> ONLY = Option.choice(
            "only", "HALF", Half.values(), "Only a book's puzzles or its solutions, numbered as in the whole.");

    public static final List<Option<?>> ALL = List.of(
            FORMAT,
            LEGEND,
            SOLUTIONS,
            UNIQUE,
            SORT,
            TITLE,
            SUBTITLE,
            AUTHOR,
            COPYRIGHT,
            PREFACE,
            FRONT_MATTER,
            CHAPTER_BY,
            NAMES,
            ONLY,
            LARGE_PRINT,
            PER_PAGE,
            PAPER,
            FIRST_NUMBER);

    private OutputOptions() {}

    public static Output output(Options options, Format byDefault) {
        return output(options, byDefault, List.of());
    }

    /** With fonts for a PDF, which only the command line can name. */
    public static Output output(Options options, Format byDefault, List<Path> fonts) {
        // The numbers of a book's puzzles have no gaps where some were left out.
        Long firstNumber = options.get(FIRST_NUMBER).orElse(options.isOn(UNIQUE) ? Long.valueOf(1) : null);
        Book book = new Book(
                options.get(TITLE).orElse(Book.PLAIN.title()),
                options.get(PAPER).orElse(Book.PLAIN.paper()),
                options.get(PER_PAGE).orElse(null),
                firstNumber,
                edition(options, fonts));
        return Output.of(options.get(FORMAT).orElse(byDefault))
                .withLegend(options.isOn(LEGEND))
                .withSolutions(options.isOn(SOLUTIONS))
                .sortedBy(options.get(SORT).orElse(null))
                .withBook(book);
    }

    private static Edition edition(Options options, List<Path> fonts) {
        List<String> names = options.get(NAMES)
                .orElse("")
                .lines()
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
        if (options.has(NAMES) && (names.isEmpty() || options.has(CHAPTER_BY))) {
            throw new OptionException(
                    names.isEmpty()
                            ? "--names has no name in it"
                            : "--names makes the chapters, so it cannot be combined with --chapter-by");
        }
        return Edition.builder()
                .frontMatter(options.isOn(FRONT_MATTER))
                .subtitle(options.get(SUBTITLE).orElse(""))
                .author(options.get(AUTHOR).orElse(""))
                .copyright(options.get(COPYRIGHT).orElse(""))
                .preface(options.get(PREFACE).orElse(""))
                .chapterBy(options.get(CHAPTER_BY).orElse(null))
                .names(names)
                .largePrint(options.isOn(LARGE_PRINT))
                .only(options.get(ONLY).orElse(null))
                .fonts(fonts)
                .build();
    }

    /** Whether a task should find the solutions that it could leave out. */
    public static boolean wantsSolutions(Options options) {
        return options.isOn(SOLUTIONS) || options.get(ONLY).equals(Optional.of(Half.SOLUTIONS));
    }

    /** The fields of a grade that the output goes by. */
    public static List<String> gradeFields(Options options) {
        return Stream.<Object>concat(
                        options.get(SORT).stream(), options.get(CHAPTER_BY).filter(ChapterBy.LEVEL::equals).stream())
                .map(Object::toString)
                .toList();
    }

    private static Option<String> text(String name, int longest, String description) {
        return new Option<>(name, "TEXT", description, text -> {
            if (text.codePointCount(0, text.length()) > longest) {
                throw new IllegalArgumentException("expected at most " + longest + " characters");
            }
            return text;
        });
    }
}
