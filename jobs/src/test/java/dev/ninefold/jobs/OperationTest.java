package dev.ninefold.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.jobs.option.Option;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every operation's definition must bring. */
class OperationTest {
    @ParameterizedTest
    @EnumSource
    void itHasASummaryAndExamplesOfItself(Operation operation) {
        assertThat(operation.summary()).endsWith(".");
        assertThat(operation.examples()).isNotEmpty().allMatch(example -> example.contains("ninefold " + operation));
    }

    @ParameterizedTest
    @EnumSource
    void noTwoOfItsOptionsShareAName(Operation operation) {
        assertThat(operation.options()).extracting(Option::name).doesNotHaveDuplicates();
    }
}
