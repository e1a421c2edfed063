package dev.ninefold.formats.internal.write.book;

import dev.ninefold.formats.book.ChapterBy;
import dev.ninefold.formats.book.Edition;
import dev.ninefold.formats.book.OutputRefusedException;
import dev.ninefold.formats.internal.Phrases;
import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.page.BookContent;
import dev.ninefold.formats.internal.draw.page.CaptionedFigure;
import dev.ninefold.formats.internal.write.SafeText;
import dev.ninefold.formats.internal.write.WriterSettings;
import dev.ninefold.grade.Level;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Divides a book's puzzles into chapters, and numbers them in the order in which they are then printed. */
final class Chapters {

    private record Group(String title, List<FigureCaptioner.Figures> figures) {

        long firstIndex() {
            return figures.stream()
                    .mapToLong(FigureCaptioner.Figures::index)
                    .min()
                    .orElse(0);
        }
    }

    private final Edition edition;
    private final boolean headed;
    private final List<BookContent.Chapter> chapters = new ArrayList<>();
    private final List<CaptionedFigure> solutions = new ArrayList<>();

    /** Where chapters are not {@code headed}, each caption says all that a heading would. */
    Chapters(List<FigureCaptioner.Figures> figures, WriterSettings.BookSettings book, boolean headed)
            throws IOException {
        edition = book.edition();
        this.headed = headed;
        long number = Objects.requireNonNullElse(book.firstNumber(), 1L) - 1;
        long index = -1;
        for (Group group : groups(figures)) {
            List<FigureCaptioner.Figures> numbered = new ArrayList<>();
            for (FigureCaptioner.Figures each : group.figures()) {
                // The copies of a puzzle share its number, unless they are dealt to several names.
                boolean alone = !edition.names().isEmpty();
                number += each.index() == index && !alone ? 0 : 1;
                index = each.index();
                numbered.add(edition.hasChapters() ? each.numbered(number, !alone) : each);
            }
            add(group.title(), numbered);
        }
    }

    List<BookContent.Chapter> all() {
        return chapters;
    }

    List<CaptionedFigure> solutions() {
        return solutions;
    }

    private List<Group> groups(List<FigureCaptioner.Figures> figures) throws IOException {
        ChapterBy by = edition.chapterBy();
        if (!edition.names().isEmpty()) {
            return dealt(figures);
        } else if (by == null) {
            return List.of(new Group(edition.frontMatter() ? "Puzzles" : "", figures));
        }
        Map<String, Group> groups = new LinkedHashMap<>();
        for (FigureCaptioner.Figures each : figures) {
            String title = titleOf(each, by);
            String key = by == ChapterBy.SOURCE ? each.source() : title;
            groups.computeIfAbsent(key, _ -> new Group(title, new ArrayList<>()))
                    .figures()
                    .add(each);
        }
        return groups.values().stream()
                .sorted(Comparator.comparingInt((Group group) -> by == ChapterBy.LEVEL
                                ? ChapterOpener.levelOf(group.title())
                                        .map(Level::number)
                                        .orElse(Integer.MAX_VALUE)
                                : 0)
                        .thenComparingLong(Group::firstIndex))
                .toList();
    }

    /** One puzzle for each name in turn, so that all get some of every file. */
    private List<Group> dealt(List<FigureCaptioner.Figures> figures) throws IOException {
        List<Group> groups = edition.names().stream()
                .map(name -> new Group(SafeText.oneLine(name), new ArrayList<>()))
                .toList();
        if (figures.size() < groups.size()) {
            throw new OutputRefusedException(
                    "there are " + groups.size() + " names, and puzzles for only " + figures.size());
        }
        for (int i = 0; i < figures.size(); i++) {
            groups.get(i % groups.size()).figures().add(figures.get(i));
        }
        return groups;
    }

    private static String titleOf(FigureCaptioner.Figures each, ChapterBy by) {
        GridFigure figure = each.puzzle().figure();
        String title = switch (by) {
            case LEVEL ->
                ChapterOpener.levelOf(each.level())
                        .map(level -> Phrases.capitalised(level.toString().replace('-', ' ')))
                        .orElse(each.level());
            case SOURCE -> titleOfFile(each.source());
            case LABEL -> each.puzzle().label();
            case VARIANT -> {
                int size = figure == null ? 9 : figure.layout().size();
                yield (each.variant().isEmpty() ? "Classic" : each.variant())
                        + (size == 9 ? "" : " " + size + "×" + size);
            }
        };
        if (by != ChapterBy.LABEL && title.equals("X")) {
            return "Sudoku X";
        }
        return title.isEmpty() ? (by == ChapterBy.LEVEL ? "Unrated" : "Puzzles") : title;
    }

    /** "books/very-easy.jsonl" is "Very easy". */
    static String titleOfFile(String name) {
        String stem =
                name.replaceFirst("^.*/", "").replaceFirst("\\.gz$", "").replaceFirst("(?<=.)\\.[A-Za-z]\\w*$", "");
        return Phrases.capitalised(stem.replace('_', ' ').replace('-', ' ').strip());
    }

    private void add(String title, List<FigureCaptioner.Figures> figures) {
        boolean named = !edition.names().isEmpty();
        ChapterOpener opener = new ChapterOpener(title, figures);
        boolean opens = headed && edition.frontMatter();
        List<CaptionedFigure> puzzles = new ArrayList<>();
        for (FigureCaptioner.Figures each : figures) {
            CaptionedFigure puzzle = each.puzzle();
            if (headed && edition.chapterBy() == ChapterBy.LABEL) {
                puzzle = labelled(puzzle, "");
            } else if (!headed && named) {
                puzzle = labelled(puzzle, title);
            }
            puzzles.add(opens && opener.statesEveryKey() ? puzzle.withFigure(GridFigure::withoutKey) : puzzle);
            if (each.solution() != null) {
                solutions.add(named ? labelled(each.solution(), title) : each.solution());
            }
        }
        String subtitle = SafeText.oneLine(edition.subtitle());
        String instruction = subtitle.isEmpty() && edition.hasChapters() ? opener.instruction() : subtitle;
        chapters.add(
                new BookContent.Chapter(title, opens ? opener.blocks() : List.of(), opens ? "" : instruction, puzzles));
    }

    private static CaptionedFigure labelled(CaptionedFigure figure, String label) {
        return new CaptionedFigure(figure.number(), label, figure.note(), figure.figure());
    }
}
