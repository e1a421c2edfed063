package dev.ninefold.jobs.packed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Sentence;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomRules;
import dev.ninefold.testing.Samples;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackingTest {
    /** What version 1 stores for {@link #everyFeature()}. Stored jobs depend on it, so it never changes. */
    private static final String VERSION_1 =
            "0100000040072300020000080030120400006000200004500018000030602000010000000300850090000000020100514867"
                    + "2397623941589835126471456798233264587918971235642589413764712369856397854120050000000000000002000000"
                    + "0000000009000000017800000001790104000000096c696e6520393a20790a0000000173000000016c000000024142000000"
                    + "0500000001740000000002c3a900000001770100000000000000070000000164023ff8000000000000000000016603010000"
                    + "0001690400000001050000000003000000050102000000046161626210000000000100000002000000030000000100120004"
                    + "000000000500000001740000000002c3a900000001770100000000000000070000000164023ff80000000000000000000166"
                    + "0301000000016904000000010500000000ff";

    private static final String ONE_CAGE = "0001" + "0463616765" + "0100000003" + "000200000001";

    private static List<Result> everyFeature() {
        Grid tiny = Grid.parse(Layout.of(new Shape(Set.of(Variant.X, Variant.JIGSAW), new Box(1, 2), "aabb")), "1...");
        Fields fields = Fields.builder()
                .put("t", "é")
                .put("w", 7)
                .put("d", 1.5)
                .put("f", true)
                .put("i", List.of(Fields.NONE))
                .build();
        Content played = new Content.Puzzle(tiny.withMarks(new int[] {3, 2, 3, 1}), tiny.with(1, 2));
        return List.of(
                new Result(
                        new Entry(1, 1, new Content.Puzzle(Grid.parse(Samples.PUZZLE)), Notes.NONE),
                        Status.UNIQUE,
                        null,
                        Grid.parse(Samples.SOLUTION),
                        Fields.NONE),
                Result.invalid(new Entry(2, 9, new Content.Damaged("x", "y"), Notes.NONE), "y"),
                new Result(
                        new Entry(3, 10, played, new Notes("s", "l", new Symbols("AB"), fields)),
                        null,
                        null,
                        null,
                        fields));
    }

    private static byte[] pack(List<Result> results) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PackedWriter writer = new PackedWriter(bytes);
        for (Result result : results) {
            writer.write(result);
        }
        writer.finish();
        return bytes.toByteArray();
    }

    private static List<Result> unpack(byte[] bytes) throws IOException {
        PackedReader reader = new PackedReader(new ByteArrayInputStream(bytes));
        List<Result> results = new ArrayList<>();
        for (Result result = reader.readResult(); result != null; result = reader.readResult()) {
            results.add(result);
        }
        return results;
    }

    @Test
    void theStoredBytesNeverChange() throws IOException {
        assertThat(HexFormat.of().formatHex(pack(everyFeature()))).isEqualTo("02" + VERSION_1.substring(2));
        assertThat(unpack(HexFormat.of().parseHex(VERSION_1))).isEqualTo(everyFeature());
    }

    @Test
    void variantsKeepTheirStoredPositions() {
        assertThat(Packing.VARIANTS)
                .extracting(Variant::toString)
                .startsWith("x", "windoku", "jigsaw", "samurai", "cube", "cube-x")
                .containsSequence("cube-x", "main-diagonal", "rising-diagonal", "disjoint", "anti-knight", "anti-king")
                .containsSequence("anti-king", "non-consecutive", "non-ratio", "non-xv");
    }

    private static List<Result> withFields(Fields fields) {
        return List.of(new Result(new Entry(1, 1, new Content.Damaged("", ""), Notes.NONE), null, null, null, fields));
    }

    @Test
    void aSentenceKeepsItsPartsAndSpellsEachOutOnce() throws IOException {
        Sentence.Part column = new Sentence.Column(2);
        Sentence sentence = Sentence.of(
                new Sentence.Text("é"),
                new Sentence.Cell(new Place(1, 2, 3), true),
                new Sentence.Digit(10, 'A'),
                new Sentence.HouseName(Sentence.of(column)),
                column);
        List<Result> results =
                withFields(Fields.builder().put("t", new Value.Prose(sentence)).build());

        assertThat(HexFormat.of().formatHex(pack(results)))
                .isEqualTo("02040000000000000000040000000001000000017406" + "00000005" + "ffff0000000002c3a9"
                        + "ffff0101020301" + "ffff030a0041" + "ffff0400000001ffff0202" + "0003" + "ff");
        List<Result> twice = List.of(results.getFirst(), results.getFirst());
        assertThat(unpack(pack(twice))).isEqualTo(twice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        The 5 of column 12 is in r3c12 or r10c12.  | The 5 of column L is in L3 or L10.
        The 5s of columns 1, 2 and 9 are in row 3. | The 5s of columns A, B and I are in row 3.
        In columns 2 and 5, 3 is gone.             | In columns B and E, 3 is gone.
        (5)l2r1c3=(5)l2r1c4 => l1r1c3<>5           | (5)l2:C1=(5)l2:D1 => l1:C1<>5
        """)
    void aLessonOfVersion1CanStillBeWrittenWithALegend(String stored, String withLegend) throws IOException {
        Fields step = Fields.builder()
                .put("title", stored)
                .put("proof", List.of(new Value.Text(stored)))
                .put("text", stored)
                .build();
        byte[] bytes =
                pack(withFields(Fields.builder().put("steps", List.of(step)).build()));
        bytes[0] = 1;

        Fields read = (Fields)
                ((Value.Items) unpack(bytes).getFirst().fields().get("steps").orElseThrow())
                        .values()
                        .getFirst();
        Value.Prose text = (Value.Prose) read.get("text").orElseThrow();
        assertThat(text.sentence()).hasToString(stored);
        assertThat(text.sentence().write(Sentence.Naming.LEGEND)).isEqualTo(withLegend);
        assertThat(read.values())
                .containsEntry("proof", new Value.Items(List.of(text)))
                .containsEntry("title", new Value.Text(stored));
    }

    @Test
    void gridsOfEverySizeComeBackEqual() throws IOException {
        Random random = new Random(1);
        List<Result> results = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            Layout layout = Layout.of(Shape.of(Box.ofSize(2 + random.nextInt(24))));
            byte[] digits = new byte[layout.cellCount()];
            for (int cell = 0; cell < digits.length; cell++) {
                digits[cell] = (byte) random.nextInt(layout.size() + 1);
            }
            Grid grid = Grid.of(layout, digits);
            results.add(new Result(Entry.of(i, grid), Status.values()[i % 5], null, grid, Fields.NONE));
        }
        assertThat(unpack(pack(results))).isEqualTo(results);
    }

    @Test
    void textsThatAreAlikeOrLongerThanTheBufferComeBackEqual() throws IOException {
        Random random = new Random(1);
        List<Result> results = new ArrayList<>();
        Fields.Builder growing = Fields.builder();
        for (int i = 0; i < 1000; i++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(i % 500 == 0 ? 50_000 : 60), 0, 3)
                    .forEach(letter -> text.append("abé".charAt(letter)));
            Fields fields = growing.put("field" + i % 7, text.toString()).build();
            assertThat(fields.values()).hasSize(Math.min(i + 1, 7));
            results.add(new Result(Entry.of(i, Grid.parse(Samples.PUZZLE)), null, null, null, fields));
        }
        assertThat(unpack(pack(results))).isEqualTo(results);
        assertThat(results.getFirst().fields().values()).hasSize(1);
    }

    @Test
    void aStreamCutShortIsNeverAShorterStream() throws IOException {
        byte[] whole = pack(everyFeature());
        for (int length = 0; length < whole.length; length++) {
            byte[] part = Arrays.copyOf(whole, length);
            assertThatIOException().isThrownBy(() -> unpack(part));
        }
    }

    @Test
    void aNewerVersionIsRefusedByName() {
        assertThatIOException().isThrownBy(() -> unpack(new byte[] {3, -1})).withMessageContaining("version 3");
    }

    @Test
    void manySmallValuesCountForNoMoreThanTheirSize() throws IOException {
        Fields many = Fields.builder()
                .put("a", Collections.nCopies(33_000, new Value.Text("x")))
                .build();
        Notes notes = new Notes(null, null, Symbols.STANDARD, many);
        List<Result> results = List.of(Result.invalid(new Entry(1, 1, new Content.Damaged("x", "y"), notes), "y"));
        assertThat(unpack(pack(results))).isEqualTo(results);
    }

    /** A 2x2 puzzle with these rules, as the only result of a stream. */
    private static byte[] streamWith(String version, String gridFlags, String rules) {
        return HexFormat.of().parseHex(version + "00" + gridFlags + "000000000102ffffffff" + rules + "0000" + "0000ff");
    }

    @Test
    void rulesAreStoredByNameValuesAndCells() throws IOException {
        Layout layout = Layouts.of(2).withRules(Rule.parseAll("cage:3:r1c1,r1c2"));
        List<Result> results = List.of(new Result(
                new Entry(1, 1, new Content.Puzzle(Grid.empty(layout)), Notes.NONE), null, null, null, Fields.NONE));

        assertThat(pack(results)).isEqualTo(streamWith("02", "05", ONE_CAGE));
        assertThat(unpack(streamWith("02", "05", ONE_CAGE))).isEqualTo(results);
        assertThat(RuleCodec.size(layout.rules())).isEqualTo(ONE_CAGE.length() / 2);
    }

    @Test
    void eachGridKeepsItsOwnRulesWhateverCameBefore() throws IOException {
        Random random = new Random(1);
        List<Layout> layouts = new ArrayList<>();
        for (Layout base : List.of(
                Layout.classic(), Layouts.of(9, Variant.NON_XV), Layouts.of(25), Layouts.jigsaw(Layouts.REGIONS))) {
            RandomRules source = new RandomRules(base, random);
            layouts.add(base);
            layouts.add(base.withRules(Rule.parseAll("odd::r1c1")));
            layouts.add(
                    base.withRules(Rule.names().stream().map(source::arbitrary).toList()));
        }
        List<Result> results = new ArrayList<>();
        for (Layout asked : layouts) {
            for (Layout answered : layouts) {
                Content played =
                        new Content.Puzzle(Grid.empty(asked), Grid.empty(asked).with(0, 1));
                results.add(
                        new Result(new Entry(1, 1, played, Notes.NONE), null, null, Grid.empty(answered), Fields.NONE));
            }
        }
        assertThat(unpack(pack(results))).isEqualTo(results);
    }

    @Test
    void theSolutionsOfOnePuzzleShareItsRules() throws IOException {
        RandomRules source = new RandomRules(Layout.classic(), new Random(1));
        Grid puzzle = Grid.empty(Layout.classic().withRules(source.cages(Grid.parse(Samples.SOLUTION), 4)));
        List<Result> results =
                Collections.nCopies(100, new Result(Entry.of(1, puzzle), null, null, puzzle, Fields.NONE));

        assertThat(pack(results))
                .hasSizeLessThan(100 * 104 + RuleCodec.size(puzzle.layout().rules()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        02 | 09 | ''                                   | an unknown flag
        01 | 05 | 000104636167650100000003000200000001 | an unknown flag
        02 | 05 | 000104636167660100000003000200000001 | there is no rule called 'cagf'
        02 | 05 | 000104636167650100000003000200000002 | r1c3 is off the 2x2 grid
        02 | 05 | ffff                                 | too many rules
        02 | 05 | 0001046361676500ffff                 | rules with too many cells
        """)
    void aGridThatIsNotUnderstoodIsRefused(String version, String flags, String rules, String fault) {
        assertThatIOException()
                .isThrownBy(() -> unpack(streamWith(version, flags, rules)))
                .withMessageContaining(fault);
    }

    @Test
    void unknownFlagsOfAnEntryOrAResultAreRefused() {
        byte[] sound = streamWith("02", "01", "");
        for (int at : new int[] {1, sound.length - 3}) {
            byte[] bytes = sound.clone();
            bytes[at] = 0x10;
            assertThatIOException().isThrownBy(() -> unpack(bytes)).withMessageContaining("an unknown flag");
        }
    }
}
