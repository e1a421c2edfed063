package dev.ninefold.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.pdfparser.PDFStreamParser;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Paperbacks and sheets for a class, as a buyer and a print shop would check them. */
class PrintedBookTest {

    private static final Path FONTS = Path.of("/usr/share/fonts/truetype");

    @TempDir
    static Path folder;

    private static final List<Object> CHAPTERS = new ArrayList<>();

    /** The words of each page, and the smallest type, thinnest line and lightest grey of all. */
    private record Printed(List<String> pages, double type, double line, double grey, boolean bookmarks) {

        String page(int number) {
            return pages.get(number - 1);
        }
    }

    @BeforeAll
    static void makeChapters() {
        for (String order : List.of(
                "fiendish --level=fiendish",
                "very-easy --level=1",
                "x --variant=x",
                "samurai --variant=samurai",
                "killer --variant=killer")) {
            String[] words = order.split(" ", -1);
            CHAPTERS.add(folder.resolve(words[0] + ".jsonl"));
            CommandRun.of(
                    "generate",
                    "-n",
                    words[0].equals("fiendish") ? 14 : 2,
                    words[1],
                    "--seed",
                    1,
                    "-o",
                    CHAPTERS.getLast());
        }
    }

    private static Printed render(List<Object> inputs, Object... flags) throws IOException {
        Path file = folder.resolve("book.pdf");
        CommandRun run = CommandRun.of(Stream.of(List.of("render", "-o", file), inputs, List.of(flags))
                .flatMap(List::stream)
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        try (PDDocument book = Loader.loadPDF(file.toFile())) {
            List<String> pages = new ArrayList<>();
            Map<String, List<Double>> settings = new HashMap<>();
            PDFTextStripper stripper = new PDFTextStripper();
            for (PDPage page : book.getPages()) {
                stripper.setStartPage(pages.size() + 1);
                stripper.setEndPage(pages.size() + 1);
                pages.add(stripper.getText(book).replaceAll("\\s+", " "));
                List<Object> tokens = new PDFStreamParser(page).parse();
                for (int i = 1; i < tokens.size(); i++) {
                    if (tokens.get(i) instanceof Operator operator && tokens.get(i - 1) instanceof COSNumber number) {
                        settings.computeIfAbsent(operator.getName(), _ -> new ArrayList<>())
                                .add((double) number.floatValue());
                    }
                }
            }
            double grey = Stream.of("g", "G", "sc", "SC")
                    .flatMap(name -> settings.getOrDefault(name, List.of()).stream())
                    .filter(value -> value < 1)
                    .reduce(0.0, Math::max);
            return new Printed(
                    pages,
                    Collections.min(settings.get("Tf")),
                    Collections.min(settings.get("w")),
                    grey,
                    book.getDocumentCatalog().getDocumentOutline() != null);
        }
    }

    private static int number(String text, String pattern) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        assertThat(matcher.find()).as("%s in %s", pattern, text).isTrue();
        return Integer.parseInt(matcher.group(1));
    }

    @ParameterizedTest
    @CsvSource({"false, 7", "true, 16"})
    void aPaperbackHasItsPartsWhereItSaysAndMeetsAPrintShopsRules(boolean large, double type) throws IOException {
        Path preface = Files.writeString(
                folder.resolve("preface.txt"),
                "\uFEFFOne line\r\nruns on.\r\n\r\nA second.\r\n",
                StandardCharsets.UTF_16LE);
        Printed book = render(
                CHAPTERS,
                "--title=Winter",
                "--subtitle=For evenings",
                "--author=The Press",
                "--front-matter",
                "--preface",
                preface,
                "--chapter-by=source",
                "--sort=effort",
                "--solutions",
                "--paper=6x9",
                "--large-print=" + large);

        assertThat(book.page(1)).contains("Winter", "For evenings", "The Press");
        assertThat(book.page(2)).contains("Copyright © The Press");
        String contents = book.page(3);
        assertThat(book.page(number(contents, "Preface (\\d+)"))).contains("One line runs on. A second.");
        assertThat(book.page(number(contents, "How to play (\\d+)"))).contains("Find a place for a digit");
        assertThat(book.page(number(contents, "Solutions (\\d+)"))).startsWith("Solutions 1 ");
        Map.of("Very easy", "only one place", "Sudoku X", "diagonals", "Samurai", "overlap", "Killer", "add up")
                .forEach((title, rule) -> {
                    int page = number(contents, title + " Puzzles \\d+ to \\d+ (\\d+)");
                    assertThat(page).isOdd();
                    assertThat(book.page(page)).startsWith(title).contains(rule);
                });
        int firstOfKiller = number(contents, "Killer Puzzles (\\d+)");
        String killer = book.page(number(contents, "Killer Puzzles \\d+ to \\d+ (\\d+)") + 1);
        assertThat(book.page(number(killer, "Solution on page (\\d+)"))).contains(" " + firstOfKiller + " ");

        assertThat(book.pages().size()).isEven();
        assertThat(book.type()).isGreaterThanOrEqualTo(type);
        assertThat(book.line()).isGreaterThanOrEqualTo(0.75);
        assertThat(book.grey()).isLessThanOrEqualTo(0.9);
        assertThat(book.bookmarks()).isFalse();
    }

    @Test
    void chaptersRiseInLevelAndTheirPuzzlesInEffort() throws IOException {
        List<Object> inputs = CHAPTERS.subList(0, 2);
        Printed book = render(inputs, "--chapter-by=level", "--sort=effort", "--per-page=1");
        List<String> sorted =
                CommandRun.of("render", inputs.getFirst(), "--sort=effort").lines();

        assertThat(book.page(1)).startsWith("Very easy");
        assertThat(book.page(3)).startsWith("Fiendish");
        for (int i = 0; i < sorted.size(); i++) {
            assertThat(book.page(3 + i).replace(" ", ""))
                    .contains((3 + i) + "Fiendish" + sorted.get(i).replace(".", ""));
        }
    }

    @Test
    void theTwoHalvesAreThePagesOfTheWhole() throws IOException {
        List<Object> inputs = Stream.concat(
                        CHAPTERS.stream().limit(3), Stream.of("--front-matter", "--chapter-by=variant", "--solutions"))
                .toList();
        List<String> halves = new ArrayList<>(render(inputs, "--only=puzzles").pages());
        halves.addAll(render(inputs, "--only=solutions").pages());
        assertThat(halves)
                .filteredOn(page -> !page.isBlank())
                .isEqualTo(render(inputs).pages().stream()
                        .filter(page -> !page.isBlank())
                        .toList());
    }

    @Test
    void eachPupilGetsASheetAndTheKeyHasTheirNames() throws IOException {
        List<String> names = Files.readAllLines(Path.of("../examples/class.txt"));
        Path puzzles = folder.resolve("class.jsonl");
        CommandRun.of("generate", "-n", 3 * names.size(), "--size=6", "--seed=1", "-o", puzzles);

        Printed sheets = render(List.of(puzzles), "--names=../examples/class.txt");
        assertThat(sheets.pages()).hasSameSizeAs(names);
        for (int i = 0; i < names.size(); i++) {
            assertThat(sheets.page(i + 1)).startsWith(names.get(i)).contains("digits 1 to 6", " " + (3 * i + 3) + " ");
        }
        assertThat(String.join(
                        "",
                        render(List.of(puzzles), "--names=../examples/class.txt", "--only=solutions")
                                .pages()))
                .contains("1 " + names.getFirst(), "90 " + names.getLast())
                .doesNotContain("digits 1 to 6");
    }

    @Test
    void everyPageOfALooseSheetHasItsNameAndTheRulesOfAllItsPuzzles() throws IOException {
        String name = "Alexandra Konstantinopoulou-Featherstonehaugh B";
        Path names = Files.writeString(folder.resolve("one.txt"), name);
        Printed sheets = render(CHAPTERS.subList(0, 3), "--names", names, "--title=Friday", "--paper=a5");
        assertThat(sheets.pages()).hasSizeGreaterThan(2).allMatch(page -> page.startsWith(name));
        assertThat(sheets.page(1)).contains("In a puzzle marked X, the same goes for the two shaded diagonals.");
    }

    @Test
    void aLongTitleAndNoticeStayOnTheirPages() throws IOException {
        Printed book = render(
                CHAPTERS.subList(1, 2),
                "--front-matter",
                "--large-print",
                "--paper=5x8",
                "--author=The Press",
                "--title=Relaxing Large Print Sudoku for Long Evenings, Volume Two",
                "--subtitle=Many puzzles in type that is kind to the eye",
                "--copyright=" + "A line of the notice.\n".repeat(12) + "The last.");
        assertThat(book.page(1)).contains("Relaxing", "The Press");
        assertThat(book.page(2)).contains("The last.");
    }

    @Test
    void aNameThatCannotBePrintedIsRefusedBeforeAnyWork() throws IOException {
        Path names = Files.writeString(folder.resolve("names.txt"), "Ann\n王芳\n");
        Path file = folder.resolve("refused.pdf");
        // The order itself would take hours.
        CommandRun run = CommandRun.of("generate", "-n", 9000, "--rating=10.0..", "--names", names, "-o", file);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("王 (U+738B)", "--font");
        assertThat(file).doesNotExist();
        assertThat(CommandRun.of("render", CHAPTERS.getFirst(), "--font", names, "-o", file)
                        .err())
                .contains("not a TrueType font");
        assertThat(CommandRun.of("generate", "--size=25", "--large-print", "--paper=6x9", "--no-grade", "-o", file)
                        .err())
                .contains("larger --paper");
    }

    @Test
    void withFontsChineseIsPrintedAndArabicIsJoinedFromRightToLeft() throws IOException {
        List<Path> fonts = List.of(FONTS.resolve("wqy/wqy-microhei.ttc"), FONTS.resolve("dejavu/DejaVuSans.ttf"));
        assumeTrue(
                fonts.stream().allMatch(Files::exists), "fonts-wqy-microhei and fonts-dejavu-core are not installed");
        Path file = folder.resolve("names.pdf");
        String flag = "--font=" + fonts.getFirst() + "," + fonts.getLast();
        assertThat(CommandRun.of("generate", "--size=4", "--title=王芳 محمد", flag, "-o", file)
                        .status())
                .isZero();

        StringBuilder leftToRight = new StringBuilder();
        try (PDDocument book = Loader.loadPDF(file.toFile())) {
            new PDFTextStripper() {
                @Override
                protected void processTextPosition(TextPosition character) {
                    leftToRight.append(character.getUnicode());
                }
            }.getText(book);
        }
        // Final dal, medial meem, medial hah, initial meem.
        assertThat(leftToRight).startsWith("王芳 \uFEAA\uFEE4\uFEA4\uFEE3");
        for (String name : List.of("علاء", "پریا", "ژاله", "علی\u200Cرضا", "שרה")) {
            assertThat(CommandRun.of("generate", "--size=4", "--title", name, flag, "-o", file)
                            .status())
                    .as(name)
                    .isZero();
        }
        assertThat(CommandRun.of("generate", "--size=4", "--title=नमस्ते", flag, "-o", file)
                        .err())
                .contains("U+0928", "use html");
    }

    @Test
    void aWebPageHasTheSameChaptersAndKeepsTextAsText() {
        String page = CommandRun.of(
                        "render",
                        CHAPTERS.get(1),
                        CHAPTERS.get(4),
                        "--front-matter",
                        "--chapter-by=variant",
                        "--author=<b>",
                        "--format=html")
                .out();
        assertThat(page)
                .containsSubsequence("&lt;b&gt;", "How to play", "Classic", "Killer", "add up")
                .doesNotContain("Contents");
    }
}
