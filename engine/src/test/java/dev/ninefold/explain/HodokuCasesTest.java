package dev.ninefold.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class HodokuCasesTest {
    @Test
    void eachTechniqueFindsWhatHoDoKuFindsAndNothingInTheCounterexamples() {
        List<HodokuCase> cases = HodokuCase.all();
        assertThat(cases).hasSizeGreaterThan(300).anyMatch(HodokuCase::mustFindNothing);
        Teacher teacher = new Teacher();
        assertThat(cases)
                .allMatch(each -> each.isMetBy(teacher.allHints(each.game(), each.technique()).steps().stream()
                        .map(Advice::step)
                        .toList()));
    }
}
