package dev.ninefold.jobs.option;

import dev.ninefold.formats.write.Book;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.Output;
import dev.ninefold.formats.write.Paper;
import java.util.List;

/** The options that say how to write results. They can be chosen again when a stored job's results are read. */
public final class OutputOptions {
    private static final int MAX_TITLE = 200;

    public static final Option<Format> FORMAT =
            Option.choice("format", "FORMAT", Format.values(), "Output format: " + Option.names(Format.values()) + ".");

    public static final Option<Boolean> LEGEND = Option.flag("legend", "Add column letters and row numbers to grids.");

    public static final Option<String> TITLE =
            new Option<>("title", "TEXT", "The title of a pdf, html or svg.", OutputOptions::title);

    public static final Option<Boolean> SOLUTIONS =
            Option.flag("solutions", "Show the solutions too; in a book, at the back.");

    public static final Option<Integer> PER_PAGE = Option.choice(
            "per-page",
            "N",
            Book.PER_PAGE.toArray(new Integer[0]),
            "Puzzles on a printed page: 1, 2, 4 or 6 (default: as their size allows).");

    public static final Option<Paper> PAPER =
            Option.choice("paper", "SIZE", Paper.values(), "The printed page: a4 (default), letter or 6x9.");

    public static final Option<Long> FIRST_NUMBER =
            Option.number("first-number", 0, 999_999_999, "The number in the first puzzle's caption.");

    public static final List<Option<?>> ALL = List.of(FORMAT, LEGEND, TITLE, SOLUTIONS, PER_PAGE, PAPER, FIRST_NUMBER);

    private OutputOptions() {}

    public static Output output(Options options, Format byDefault) {
        Book book = new Book(
                options.get(TITLE).orElse(Book.PLAIN.title()),
                options.get(PAPER).orElse(Book.PLAIN.paper()),
                options.get(PER_PAGE).orElse(null),
                options.get(FIRST_NUMBER).orElse(null));
        return Output.of(options.get(FORMAT).orElse(byDefault))
                .withLegend(options.isOn(LEGEND))
                .withSolutions(options.isOn(SOLUTIONS))
                .withBook(book);
    }

    private static String title(String text) {
        if (text.codePointCount(0, text.length()) > MAX_TITLE) {
            throw new IllegalArgumentException("expected at most " + MAX_TITLE + " characters");
        }
        return text;
    }
}
