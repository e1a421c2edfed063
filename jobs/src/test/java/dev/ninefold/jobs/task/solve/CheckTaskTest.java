package dev.ninefold.jobs.task.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Rule;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Solver;
import dev.ninefold.testing.Layouts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CheckTaskTest {
    private static Fields check(String firstCells, String rules) {
        Grid puzzle = Grid.parse(
                Layouts.of(4).withRules(Rule.parseAll(rules)), firstCells + ".".repeat(16 - firstCells.length()));
        List<Result> results = new ArrayList<>();
        new CheckTask(Solver.DEFAULT_MAX_STEPS).run(List.of(Entry.of(1, puzzle)), Cancellation.NEVER, results::add);
        return results.getFirst().fields();
    }

    private static Value texts(String... texts) {
        return new Value.Items(Stream.of(texts).<Value>map(Value.Text::new).toList());
    }

    @Test
    void aBrokenRuleIsNamedWithItsCells() {
        Fields fields = check("13", "odd::r4c4;cage:3:r1c1,r1c2");

        assertThat(fields.values())
                .containsEntry("conflicts", texts("r1c1", "r1c2"))
                .containsEntry("conflicting_rules", texts("cage:3:r1c1,r1c2"));
        assertThat(fields.text("text"))
                .contains(
                        "The rule cage:3:r1c1,r1c2 is broken in r1c1 and r1c2. Change or remove a given or the rule.");
    }

    @Test
    void clashesAndBrokenRulesAreListedTogether() {
        assertThat(check("1..1", "even::r1c4").text("text"))
                .contains("Row 1 has more than one 1, in r1c1 and r1c4; the rule even::r1c4 is broken in r1c4."
                        + " Change or remove a given or the rule in each.");
    }

    @Test
    void aContradictionNamesItsGivensAndItsRules() {
        Fields fields = check("..1", "odd::r4c4;cage:3:r1c1,r1c2");

        assertThat(fields.values())
                .containsEntry("conflicts", texts("r1c3"))
                .containsEntry("suspects", texts("r1c3"))
                .containsEntry("conflicting_rules", texts("cage:3:r1c1,r1c2"))
                .containsEntry("suspect_rules", texts("cage:3:r1c1,r1c2"));
        assertThat(fields.text("text"))
                .contains("No solution has r1c3=1 and keeps the rule cage:3:r1c1,r1c2. Change or remove one of these:"
                        + " without r1c3, or without the rule cage:3:r1c1,r1c2, the puzzle can be solved.");
    }

    @Test
    void rulesMayContradictWithNoGiven() {
        assertThat(check("", "cage:9:r1c1,r1c2;cage:9:r4c1,r4c2").text("text").orElseThrow())
                .matches("No solution keeps the rule cage:9:r.c1,r.c2\\. Change or remove it, and check again\\.");
        assertThat(check("", "odd::r1c1;even::r1c1").text("text").orElseThrow())
                .startsWith(
                        "No solution keeps the rules odd::r1c1 and even::r1c1. Change or remove one of these: without");
    }

    @Test
    void rulesAloneMayLeaveOneSolution() {
        assertThat(check(
                                "",
                                "thermo::r1c1,r1c2,r1c3,r1c4;thermo::r4c4,r4c3,r4c2,r4c1;greater::r2c2,r2c1;greater::r2c4,r2c3")
                        .text("text"))
                .contains("The rules need no givens.");
    }

    @Test
    void aPuzzleWithoutRulesHasNoFieldsForThem() {
        assertThat(check("11", "").values()).containsOnlyKeys("clues", "symmetry", "conflicts", "text");
    }
}
