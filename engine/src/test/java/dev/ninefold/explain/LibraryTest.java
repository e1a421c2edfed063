package dev.ninefold.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LibraryTest {
    @Test
    void eachTechniqueFindsWhatHoDoKuFindsAndNothingInTheCounterexamples() {
        List<LibraryCase> cases = LibraryCase.all();
        assertThat(cases).hasSizeGreaterThan(300).anyMatch(LibraryCase::mustFindNothing);
        Teacher teacher = new Teacher();
        assertThat(cases)
                .allMatch(each -> each.isMetBy(teacher.allHints(each.game(), each.technique()).steps().stream()
                        .map(Advice::step)
                        .toList()));
    }
}
