package dev.ninefold.grid.decoration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import dev.ninefold.testing.Layouts;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RuleDrawingTest {
    private static RuleDrawing drawing(String rules) {
        return RuleDrawing.of(Layout.classic().withRules(Rule.parseAll(rules)), Symbols.STANDARD);
    }

    private static <T extends Mark> List<T> marks(RuleDrawing drawing, Class<T> kind) {
        return drawing.decorations().stream()
                .map(Decoration::mark)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    private static List<Mark.Polygon> outlines(String rules) {
        return marks(drawing(rules), Mark.Polygon.class).stream()
                .filter(polygon -> polygon.fill() == null)
                .toList();
    }

    private static void assertApart(List<? extends Mark> marks) {
        for (int i = 0; i < marks.size(); i++) {
            for (Mark other : marks.subList(0, i)) {
                Bounds a = marks.get(i).bounds();
                Bounds b = other.bounds();
                assertThat(a.right() <= b.left()
                                || b.right() <= a.left()
                                || a.bottom() <= b.top()
                                || b.bottom() <= a.top())
                        .as("%s is clear of %s", marks.get(i), other)
                        .isTrue();
            }
        }
    }

    @Test
    void aCageIsOutlinedAroundItsHoleAndHasItsSumInItsFirstCell() {
        String ring = "cage:40:r4c4,r4c3,r4c2,r3c2,r2c2,r2c3,r2c4,r3c4";
        assertThat(outlines(ring))
                .extracting(outline -> Math.round(outline.bounds().width() * 10))
                .containsExactlyInAnyOrder(28L, 12L);
        assertThat(marks(drawing(ring), Mark.Label.class)).singleElement().satisfies(sum -> {
            assertThat(sum.text()).isEqualTo("40");
            assertThat(sum.centre().distanceTo(new Point(1, 1))).isLessThan(0.35);
        });
    }

    @Test
    void cagesThatOverlapHaveTheirOwnOutlinesAndTheirSumsInCellsOfTheirOwn() {
        String rules = "cage:3:r1c1,r1c2;cage:4:r1c1,r2c1";
        assertThat(outlines(rules))
                .extracting(outline -> outline.bounds().left())
                .doesNotHaveDuplicates();
        assertThat(marks(drawing(rules), Mark.Label.class))
                .extracting(sum -> sum.text() + "@" + (int) sum.centre().y()
                        + (int) sum.centre().x())
                .containsExactly("3@01", "4@10");
    }

    @Test
    void thePiecesOfACageShareALetterAndAreJoinedWhereTheyMeet() {
        RuleDrawing drawing = drawing("cage:9:r1c1,r2c2,r5c5");
        assertThat(marks(drawing, Mark.Label.class))
                .extracting(Mark.Label::text)
                .containsExactly("9a", "a", "a");
        assertThat(marks(drawing, Mark.Polyline.class))
                .singleElement()
                .satisfies(bridge -> assertThat(bridge.bounds().centre().distanceTo(new Point(1, 1)))
                        .isCloseTo(0, within(1e-9)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            clone::r1c1,r1c2,r5c1,r5c2  | a a
            clone::r1c1,r1c2,r5c2,r5c1  | a a b b
            arrow:2:r1c1,r1c2,r2c3      | ''
            arrow:2:r1c2,r1c1,r2c3      | ×10 ×1
            difference:1:r1c1,r1c2      | ''
            difference:3:r1c1,r1c2      | 3
            ratio:2:r1c1,r1c2           | ''
            ratio:3:r1c1,r1c2           | 3
            whisper:5:r1c1,r1c2         | ''
            whisper:4:r1c1,r1c2         | 4
            xv:5:r1c1,r1c2              | V
            xv:10:r1c1,r1c2             | X
            """)
    void whatAPlayerCannotAssumeIsWritten(String rule, String labels) {
        assertThat(marks(drawing(rule), Mark.Label.class).stream()
                        .map(Mark.Label::text)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(labels);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            greater::r1c1,r1c2    | 1
            greater::r1c2,r1c1    | -1
            maximum::r1c1,r2c1,r3c1,r4c1,r5c1,r6c1,r7c1,r8c1,r9c1 | 1
            minimum::r1c1,r2c1,r3c1,r4c1,r5c1,r6c1,r7c1,r8c1,r9c1 | -1
            """)
    void aChevronPointsAtTheSmallerDigit(String rule, double rightwards) {
        assertThat(marks(drawing(rule), Mark.Polyline.class))
                .isNotEmpty()
                .allMatch(chevron -> Math.signum(chevron.points().get(1).x()
                                - chevron.points().getFirst().x())
                        == rightwards);
    }

    @Test
    void cluesThatFallOnOnePlaceStandApartAndTheBoundsHoldThem() {
        RuleDrawing drawing = drawing("sandwich:12:r0c2;x-sum:21:r0c2;little-killer:3:r1c1;"
                + "little-killer:30:r1c3,r2c4,r3c5,r4c6,r5c7,r6c8,r7c9;skyscraper:3:r4c10");
        assertThat(marks(drawing, Mark.Label.class)).hasSize(5);
        assertApart(marks(drawing, Mark.Label.class));
        assertThat(drawing.bounds().top()).isLessThan(-2);
        assertThat(drawing.bounds().right()).isGreaterThan(9.5);
        assertThat(drawing.bounds().left()).isZero();
    }

    @Test
    void signsOnOneSideStandApart() {
        assertApart(marks(drawing("difference::r1c1,r1c2;ratio::r1c2,r1c1"), Mark.Circle.class));
    }

    @Test
    void linesThatTakeTheSameStepRunSideBySide() {
        assertApart(marks(drawing("whisper::r1c1,r1c2;whisper::r1c2,r1c1"), Mark.Polyline.class).stream()
                .filter(line -> !line.stroke().ink().equals(Ink.WHITE))
                .toList());
    }

    @Test
    void aQuadAndTheKeyUseThePuzzlesSymbols() {
        Layout layout = Layouts.of(4).withRules(Rule.parseAll("quad:14:r1c1,r1c2,r2c1,r2c2"));
        RuleDrawing drawing = RuleDrawing.of(layout, Symbols.parse("WORD"));
        assertThat(marks(drawing, Mark.Label.class))
                .extracting(Mark.Label::text)
                .containsExactly("W", "D");
        assertThat(drawing.key().getLast().text()).isEqualTo("The symbols count as W=1, O=2, R=3, D=4.");
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"X", "WINDOKU", "JIGSAW", "SAMURAI", "CUBE", "CUBE_X"})
    void aVariantThatCannotBeSeenAtAGlanceIsExplained(Variant variant) {
        assertThat(RuleDrawing.of(Layouts.of(9, variant), Symbols.STANDARD).key())
                .extracting(KeyEntry::name)
                .containsExactly(variant.toString());
    }

    @Test
    void shadedHousesAreExplainedOnlyBesideRules() {
        Layout shaded = Layouts.of(9, Variant.X, Variant.WINDOKU);
        assertThat(RuleDrawing.of(shaded, Symbols.STANDARD).key()).isEmpty();
        assertThat(RuleDrawing.of(shaded.withRules(Rule.parseAll("odd::r1c1;odd::r2c2")), Symbols.STANDARD)
                        .key())
                .extracting(KeyEntry::name)
                .containsExactly("x", "windoku", "odd");
    }
}
