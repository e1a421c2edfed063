package dev.ninefold.formats.internal.write.book;

import dev.ninefold.formats.internal.Phrases;
import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.page.CaptionedFigure;
import dev.ninefold.formats.internal.fields.PrefixedNames;
import dev.ninefold.formats.internal.fields.UnreadParts;
import dev.ninefold.formats.internal.write.DisplayedGrid;
import dev.ninefold.formats.internal.write.ReportTraits;
import dev.ninefold.formats.internal.write.SafeText;
import dev.ninefold.formats.internal.write.WriterSettings;
import dev.ninefold.formats.internal.write.text.ResultWording;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each result in turn its number, its caption and its figures, and counts what could not be shown. */
final class FigureCaptioner {
    /**
     * What one result puts in the front of a book, and what at the back.
     *
     * @param index the puzzle's in the input
     * @param number the puzzle's, with which its caption starts
     * @param source the name of its file; empty if that is not known, like the level and the variant
     */
    record Figures(
            long index,
            long number,
            String source,
            String level,
            String variant,
            CaptionedFigure puzzle,
            @Nullable CaptionedFigure solution) {

        /** With another number, and with or without any "-3" after it. */
        Figures numbered(long other, boolean withOrdinal) {
            String text = other
                    + (withOrdinal
                            ? puzzle.number().substring(Long.toString(number).length())
                            : "");
            UnaryOperator<CaptionedFigure> change =
                    old -> new CaptionedFigure(text, old.label(), old.note(), old.figure());
            return new Figures(
                    index,
                    other,
                    source,
                    level,
                    variant,
                    change.apply(puzzle),
                    solution == null ? null : change.apply(solution));
        }
    }

    private final Report report;
    private final WriterSettings settings;
    private long lastIndex = -1;
    private long numbered;
    private long failures;
    private String firstFailure = "";
    private long unsolved;

    FigureCaptioner(Report report, WriterSettings settings) {
        this.report = report;
        this.settings = settings;
    }

    Figures of(Result result) {
        long number = number(result);
        // The third of all the solutions of puzzle 12, or of its copies, is "12-3".
        String text = number
                + result.fields()
                        .text("ordinal")
                        .or(() -> result.fields().text("copy"))
                        .map(ordinal -> "-" + ordinal)
                        .orElse("");
        Notes notes = result.entry().notes();
        String label = SafeText.oneLine(Objects.toString(notes.label(), ""));
        String source = SafeText.oneLine(Objects.toString(notes.source(), ""));
        long index = result.entry().index();
        DisplayedGrid displayed = DisplayedGrid.of(report, result).orElse(null);
        if (displayed == null) {
            String why = SafeText.oneLine(result.error() == null ? "no solution" : result.error());
            if (failures++ == 0) {
                firstFailure = "puzzle " + text + ": " + why;
            }
            return new Figures(
                    index,
                    number,
                    source,
                    "",
                    "",
                    new CaptionedFigure(text, label, Phrases.capitalised(why), null),
                    null);
        }
        Grid givens = displayed.givens();
        String level =
                Phrases.capitalised(SafeText.oneLine(level(result, givens).orElse("")));
        String variant = Phrases.capitalised(String.join(
                ", ",
                Stream.concat(shapes(givens.layout()), kinds(givens.layout())).toList()));
        Grid written = settings.solutions() ? null : displayed.solution();
        if (written == null
                && !ReportTraits.of(report).rewritesPuzzle()
                && result.entry().content() instanceof Content.Puzzle game) {
            written = game.entries();
        }
        GridFigure figure =
                new GridFigure(givens, written, notes.symbols(), settings.legend(), true, prose(report, result));
        CaptionedFigure puzzle = new CaptionedFigure(text, label, note(result, givens, level), figure);
        Grid solution = settings.solutions()
                ? DisplayedGrid.knownSolution(report, result).orElse(null)
                : null;
        unsolved += settings.solutions() && solution == null ? 1 : 0;
        CaptionedFigure solved = solution == null
                ? null
                : new CaptionedFigure(text, label, "", new GridFigure(givens, solution, notes.symbols(), false, false));
        return new Figures(index, number, source, level, variant, puzzle, solved);
    }

    /** The rules that only a setter's words state, a paragraph a line. They do not hold for a rewritten puzzle. */
    static String prose(Report report, Result result) {
        return ReportTraits.of(report).rewritesPuzzle()
                ? ""
                : UnreadParts.printableProse(result.entry())
                        .lines()
                        .map(SafeText::oneLine)
                        .filter(paragraph -> !paragraph.isEmpty())
                        .collect(Collectors.joining("\n"));
    }

    /** Warns of the puzzles and solutions that could not be shown. */
    void warn() {
        if (failures > 0) {
            settings.warnings()
                    .accept("there is no grid for " + firstFailure
                            + (failures > 1 ? "; nor for " + (failures - 1) + " more" : ""));
        }
        if (unsolved > 0) {
            settings.warnings()
                    .accept("no solution is known for " + Phrases.counted(unsolved, "puzzle")
                            + "; render --solutions finds those that exist");
        }
    }

    /** Its index, unless the first number was chosen or the order has changed. */
    long number(Result result) {
        long index = result.entry().index();
        Long first = settings.book().firstNumber();
        numbered += index == lastIndex ? 0 : 1;
        lastIndex = index;
        return first == null && !settings.book().sorted()
                ? index
                : Objects.requireNonNullElse(first, 1L) + numbered - 1;
    }

    private static Stream<String> shapes(Layout layout) {
        return layout.shape().variants().stream()
                .filter(variant -> !variant.isRule())
                .map(variant -> title(variant.toString()));
    }

    private static Stream<String> kinds(Layout layout) {
        return layout.ruleNames().stream().map(name -> title(name, layout)).distinct();
    }

    private Optional<String> level(Result result, Grid puzzle) {
        // The input's level holds only where the task has neither graded the puzzle nor removed givens.
        boolean carried = report != Report.GRADE
                && result.entry().content() instanceof Content.Puzzle input
                && input.givens().clues() == puzzle.clues();
        return level(result.fields())
                .or(() -> carried ? level(result.entry().notes().carried()) : Optional.empty());
    }

    private String note(Result result, Grid puzzle, String level) {
        List<String> parts = new ArrayList<>(shapes(puzzle.layout()).toList());
        List<String> kinds = kinds(puzzle.layout()).toList();
        parts.addAll(kinds.size() == 1 ? kinds : List.of());
        if (!level.isEmpty()) {
            parts.add(level);
        }
        if (ReportTraits.of(report).gridRole() == ReportTraits.GridRole.WORDS) {
            parts.add(words(result));
        } else if (result.status() == Status.MULTIPLE
                && result.fields().get("ordinal").isEmpty()) {
            parts.add("several solutions");
        } else if (result.status() == Status.NONE) {
            parts.add("no solution");
        }
        // Several kinds come last, because a long note is cut short, and the key names them again.
        parts.addAll(kinds.size() > 1 ? kinds : List.of());
        parts.replaceAll(part -> Phrases.capitalised(SafeText.oneLine(part)));
        return String.join(" · ", parts);
    }

    /** What players call a puzzle with rules of this name. */
    private static String title(String rule, Layout layout) {
        return switch (rule) {
            case "cage" ->
                layout.rules().stream()
                                .anyMatch(each ->
                                        each.name().equals(rule) && each.value().isPresent())
                        ? "killer"
                        : rule;
            case "difference", "ratio" -> "Kropki";
            case "odd", "even" -> "odd-even";
            case "greater" -> "greater than";
            case "little-killer" -> "little killer";
            default -> title(rule);
        };
    }

    private static String title(String ruleOrVariant) {
        return ruleOrVariant.replace("xv", "XV");
    }

    /** The newest level. */
    private static Optional<String> level(Fields fields) {
        return PrefixedNames.newestText(fields, "level")
                .map(level -> Character.isDigit(level.charAt(0)) ? "level " + level : level.replace('-', ' '));
    }

    /** The first line of what the {@code line} format says. */
    private String words(Result result) {
        return Objects.toString(ResultWording.of(report, result, false), "")
                .lines()
                .findFirst()
                .orElse("");
    }
}
