package dev.ninefold.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.solve.Budget;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LibraryTest {
    @Test
    void eachTechniqueFindsWhatHoDoKuFindsAndNothingInTheCounterexamples() {
        List<LibraryCase> cases = LibraryCase.all();
        assertThat(cases).hasSizeGreaterThan(300).anyMatch(LibraryCase::mustFindNothing);
        assertThat(cases).allMatch(each -> {
            List<Step> steps = new ArrayList<>();
            new Reasoner(Order.TEACHING, List.of(each.technique()), Budget.of(Long.MAX_VALUE))
                    .all(each.position(), steps::add);
            return each.isMetBy(steps);
        });
    }
}
