package dev.ninefold;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionsTest {
    @ParameterizedTest
    @CsvSource({
        "grade/Grader, SCALE",
        "grade/Grader, SCALE_UNDER_RULES",
        "generate/Generator, VERSION",
        "symmetry/Canonical, VERSION"
    })
    void aProgramReadsTheVersionOfTheReleaseThatItRunsWith(String type, String name) throws IOException {
        try (InputStream file = Sudoku.class.getResourceAsStream(type + ".class")) {
            assertThat(ClassFile.of().parse(file.readAllBytes()).fields())
                    .filteredOn(field -> field.fieldName().equalsString(name))
                    .singleElement()
                    .matches(
                            field -> field.findAttribute(Attributes.constantValue())
                                    .isEmpty(),
                            "is not inlined");
        }
    }
}
