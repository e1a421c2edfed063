package dev.ninefold.cli.arguments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.ninefold.cli.terminal.Flags;
import dev.ninefold.jobs.option.GenerateOptions;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentParserTest {

    private static final List<Option<?>> OPTIONS =
            List.of(Flags.OUTPUT, Flags.QUIET, GenerateOptions.COUNT, GenerateOptions.PATTERN);

    private static Arguments parse(String line, Usage.Operand... operands) {
        return ArgumentParser.parse(
                new Usage("make", "", OPTIONS, List.of(operands), List.of()), List.of(line.split(" ")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--count 5 --quiet", "--quiet=true --count=5", "-n 5 -q", "-n5 -q", "-q -n=5", "-qn5", "-qn 5"})
    void everySpellingGivesTheSameOptions(String line) {
        assertThat(parse(line).options().texts()).isEqualTo(Map.of("count", "5", "quiet", "true"));
    }

    @Test
    void aValueMayStartWithDashesAndHoldAnEqualsSign() {
        assertThat(parse("--pattern --x-- -o a=b").options().texts())
                .isEqualTo(Map.of("pattern", "--x--", "output", "a=b"));
        assertThat(parse("--output=a=b").options().texts()).isEqualTo(Map.of("output", "a=b"));
    }

    @Test
    void operandsMayLookLikeOptionsAndStandAnywhere() {
        Arguments arguments = parse("a --4--7 -q - -- -n b", new Usage.Operand("INPUT", "", true));
        assertThat(arguments.operands()).containsExactly("a", "--4--7", "-", "-n", "b");
        assertThat(arguments.options().texts()).containsOnlyKeys("quiet");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "--count | --count needs a value",
                "-o --quiet | -o needs a value",
                "-o --count=3 | -o needs a value",
                "-n 1 --count 2 | --count is given twice",
                "--coun 2 | there is no option '--coun' here",
                "-qx | there is no option '-qx' here",
                "one two | 'two' has no place here"
            })
    void theFirstWordThatDoesNotFitIsNamedUnlessHelpIsAskedFor(String line, String cause) {
        Usage.Operand one = new Usage.Operand("ONE", "", false);
        assertThatExceptionOfType(OptionException.class)
                .isThrownBy(() -> parse(line, one))
                .withMessage(cause + "; see 'ninefold make --help'");
        assertThat(parse(line + " -h", one).wantsHelp()).isTrue();
    }
}
