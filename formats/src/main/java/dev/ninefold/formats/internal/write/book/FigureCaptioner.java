package dev.ninefold.formats.internal.write.book;

import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.page.CaptionedFigure;
import dev.ninefold.formats.internal.fields.PrefixedNames;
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
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives each result in turn its number, its caption and its figures, and counts what could not be shown. */
final class FigureCaptioner {
    /**
     * What one result puts in the front of a book, and what at the back.
     *
     * @param number the puzzle's, with which its caption starts
     */
    record Figures(
            long number, CaptionedFigure puzzle, @Nullable CaptionedFigure solution) {}

    private final Report report;
    private final WriterSettings settings;
    private @Nullable Long offset;
    private long failures;
    private String firstFailure = "";
    private long unsolved;

    FigureCaptioner(Report report, WriterSettings settings) {
        this.report = report;
        this.settings = settings;
    }

    Figures of(Result result) {
        Notes notes = result.entry().notes();
        long puzzleNumber = number(result);
        // The third of all the solutions of puzzle 12 is "12-3".
        String number = puzzleNumber
                + result.fields().text("ordinal").map(ordinal -> "-" + ordinal).orElse("");
        String label = notes.label() == null ? "" : oneLine(notes.label());
        DisplayedGrid displayed = DisplayedGrid.of(report, result).orElse(null);
        if (displayed == null) {
            String why = oneLine(result.error() == null ? "no solution" : result.error());
            if (failures++ == 0) {
                firstFailure = "puzzle " + number + ": " + why;
            }
            return new Figures(puzzleNumber, new CaptionedFigure(number, label, capitalised(why), null), null);
        }
        Grid written = settings.solutions() ? null : displayed.solution();
        if (written == null
                && !ReportTraits.of(report).rewritesPuzzle()
                && result.entry().content() instanceof Content.Puzzle game) {
            written = game.entries();
        }
        GridFigure figure = new GridFigure(displayed.givens(), written, notes.symbols(), settings.legend(), true);
        CaptionedFigure puzzle = new CaptionedFigure(number, label, note(result, displayed.givens()), figure);
        if (!settings.solutions()) {
            return new Figures(puzzleNumber, puzzle, null);
        }
        Optional<Grid> solution = DisplayedGrid.knownSolution(report, result);
        if (solution.isEmpty()) {
            unsolved++;
            return new Figures(puzzleNumber, puzzle, null);
        }
        GridFigure solved = new GridFigure(displayed.givens(), solution.get(), notes.symbols(), false, false);
        return new Figures(puzzleNumber, puzzle, new CaptionedFigure(number, label, "", solved));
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
                    .accept("no solution is known for " + unsolved + (unsolved == 1 ? " puzzle" : " puzzles")
                            + "; render --solutions finds those that exist");
        }
    }

    long number(Result result) {
        long index = result.entry().index();
        if (offset == null) {
            Long first = settings.book().firstNumber();
            offset = first == null ? 0 : first - index;
        }
        return index + offset;
    }

    private String note(Result result, Grid puzzle) {
        List<String> parts = new ArrayList<>();
        puzzle.layout().shape().variants().stream()
                .filter(variant -> !variant.isRule())
                .forEach(variant -> parts.add(title(variant.toString())));
        // The input's level holds only where the task has neither graded the puzzle nor removed givens.
        boolean carried = report != Report.GRADE
                && result.entry().content() instanceof Content.Puzzle input
                && input.givens().clues() == puzzle.clues();
        level(result.fields())
                .or(() -> carried ? level(result.entry().notes().carried()) : Optional.empty())
                .ifPresent(parts::add);
        if (ReportTraits.of(report).gridRole() == ReportTraits.GridRole.WORDS) {
            parts.add(words(result));
        } else if (result.status() == Status.MULTIPLE
                && result.fields().get("ordinal").isEmpty()) {
            parts.add("several solutions");
        } else if (result.status() == Status.NONE) {
            parts.add("no solution");
        }
        // These come last because a long note is cut short, and the key names them again.
        puzzle.layout().ruleNames().stream()
                .map(name -> title(name, puzzle.layout()))
                .distinct()
                .forEach(parts::add);
        parts.replaceAll(part -> capitalised(oneLine(part)));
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
        List<String> names = List.copyOf(fields.values().keySet());
        int place = PrefixedNames.newest(names, "level");
        if (place < 0) {
            return Optional.empty();
        }
        return fields.text(names.get(place))
                .filter(level -> !level.isBlank())
                .map(level -> Character.isDigit(level.charAt(0)) ? "level " + level : level.replace('-', ' '));
    }

    /** The first line of what the {@code line} format says. */
    private String words(Result result) {
        return Objects.toString(ResultWording.of(report, result, false), "")
                .lines()
                .findFirst()
                .orElse("");
    }

    /** Text on one line. */
    static String oneLine(String text) {
        return SafeText.of(text.replaceAll("\\R", " ")).strip();
    }

    private static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }
}
