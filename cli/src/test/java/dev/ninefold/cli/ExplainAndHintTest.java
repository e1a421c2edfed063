package dev.ninefold.cli;

import static dev.ninefold.testing.Samples.AMBIGUOUS;
import static dev.ninefold.testing.Samples.CLASHING;
import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static dev.ninefold.testing.Samples.UNSOLVABLE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExplainAndHintTest {
    private static final String GAME = "../examples/game.json";
    private static final String MISTAKEN = "../examples/game-with-mistake.json";
    private static final String CHAINS =
            "......9.1.9.2.1....28..........2...5..9.....3.5...38.4..36.2...4..5.71.....4....6";

    private static JsonNode json(Object... args) throws IOException {
        Object[] all =
                Stream.concat(Stream.of(args), Stream.of("--format", "jsonl")).toArray();
        return new ObjectMapper().readTree(CommandRun.of(all).out());
    }

    private static String name(JsonNode candidate) {
        return candidate.get("cell").asText() + "=" + candidate.get("digit");
    }

    @Test
    void aClientWithNoRulesCanPlayAndDrawTheRecord() throws IOException {
        JsonNode record = json("explain", CHAINS);
        Set<String> marks = new HashSet<>();
        for (int cell = 0; cell < 81; cell++) {
            for (JsonNode digit : record.get("start_candidates").get(cell)) {
                marks.add("r" + (cell / 9 + 1) + "c" + (cell % 9 + 1) + "=" + digit);
            }
        }
        char[] grid = CHAINS.toCharArray();
        for (JsonNode step : record.get("steps")) {
            assertThat(step.get("stages").fieldNames()).toIterable().containsExactly("where", "how", "what");
            assertThat(step.has("eureka")).isEqualTo(!step.get("links").isEmpty());
            for (JsonNode link : step.get("links")) {
                assertThat(marks).contains(name(link.get("from")), name(link.get("to")));
            }
            for (String field : List.of("eliminations", "cleared", "placements")) {
                step.get(field)
                        .forEach(each -> assertThat(marks.remove(name(each))).isTrue());
            }
            for (JsonNode placed : step.get("placements")) {
                String cell = placed.get("cell").asText();
                marks.removeIf(mark -> mark.startsWith(cell));
                grid[(cell.charAt(1) - '1') * 9 + cell.charAt(3) - '1'] =
                        placed.get("digit").asText().charAt(0);
            }
        }
        assertThat(marks).isEmpty();
        assertThat(record.findValues("proof")).isNotEmpty();
        assertThat(CommandRun.of("solve", CHAINS).lines()).containsExactly(new String(grid));
    }

    @Test
    void aWalkthroughIsTheSameWhicheverDigitsThePuzzleHas() throws IOException {
        StringBuilder relabelled = new StringBuilder();
        CHAINS.chars().forEach(c -> relabelled.append((char) (c == '.' ? c : c - '1' + 'A')));
        JsonNode record = json("explain", "--no-spoilers", CHAINS);
        assertThat(record.fieldNames())
                .toIterable()
                .containsExactly("index", "puzzle", "status", "mistakes", "solved", "steps");
        assertThat(record.findValues("digit")).isEmpty();
        assertThat(record.get("steps")).hasSameSizeAs(json("explain", CHAINS).get("steps"));
        assertThat(json("explain", "--no-spoilers", relabelled).get("steps")).isEqualTo(record.get("steps"));
        assertThat(json("hint", relabelled).at("/steps/0/text").asText()).containsPattern("for [A-I] in");
    }

    @Test
    void aMistakeComesFirstInEveryFormOfGame() throws IOException {
        assertThat(json("hint", MISTAKEN).get("mistakes").toString())
                .startsWith("[{\"cell\":\"r1c1\",\"digit\":7,\"kind\":\"wrong-entry\"");
        assertThat(CommandRun.of("hint", "--no-spoilers", MISTAKEN).lines())
                .containsExactly("mistake: The digit in r1c1 is wrong. Take it out.");
        char truth = SOLUTION.charAt(0);
        assertThat(CommandRun.piping(":0000:x:" + PUZZLE + ":" + truth + "11::", "hint")
                        .lines())
                .containsExactly("mistake: The candidate " + truth + " is missing from r1c1. Put it back.");
        assertThat(CommandRun.piping(":0000:x:+4" + PUZZLE.substring(1) + ":::", "hint")
                        .lines())
                .containsExactly("mistake: The 4 in r1c1 is wrong: it sees the 4 in r1c3. Take it out.");
    }

    @Test
    void aHintIsOneLineAPuzzleWhateverItsStatus() {
        String damaged = PUZZLE.substring(1);
        CommandRun run = CommandRun.piping(
                String.join("\n", SOLUTION, CLASHING, UNSOLVABLE, AMBIGUOUS, damaged, PUZZLE), "hint");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.lines())
                .map(line -> line.replaceAll(" \\(.*\\.|:.*", ""))
                .containsExactly("solved", "invalid", "none", "hidden-single multiple", "invalid", "hidden-single");
        assertThat(CommandRun.of("hint", "--technique", "full-house", PUZZLE).lines())
                .containsExactly("no step");
        assertThat(CommandRun.of("explain", "--max-steps", 50, CHAINS).lines()).containsExactly("limit");
    }

    @Test
    void aLegendRenamesCellsAndColumns() {
        assertThat(CommandRun.of("hint", "--technique", "skyscraper", "--legend", GAME)
                        .out())
                .contains("The 6 of column B is in B4 or B9", "(6)B4=(6)B9-(6)E9=(6)E5 => D4<>6, C5<>6")
                .doesNotContainPattern("r\\dc\\d");
        assertThat(CommandRun.of("hint", "--all", "--legend", GAME).out())
                .containsPattern("columns [A-I] and [A-I]")
                .doesNotContainPattern("columns? \\d");
    }

    @Test
    void prettyDrawsTheCandidatesBeforeAnEliminationAndEndsInTheSolution() {
        String text = CommandRun.of("explain", GAME, "--format", "pretty").out();
        assertThat(text.substring(0, text.indexOf("1. Skyscraper")).lines()).hasSize(3 * 9 + 10 + 1);
        assertThat(text.substring(text.lastIndexOf('┌')).replaceAll("\\D", ""))
                .isEqualTo(CommandRun.of("solve", GAME).out().strip());
        String walkthrough = CommandRun.of("explain", GAME, "--format", "pretty", "--no-spoilers")
                .out();
        assertThat(walkthrough).containsOnlyOnce("┌");
    }

    @Test
    void whatCannotBeDoneIsRefusedInOneSentence() {
        for (CommandRun run : List.of(
                CommandRun.of("explain", PUZZLE, "--format", "svg"),
                CommandRun.of("explain", PUZZLE, "--stop-before", "x-cycle"),
                CommandRun.of("explain", PUZZLE, "--stop-before", "x-wing", "--no-spoilers"),
                CommandRun.of("hint", PUZZLE, "--technique", "guess"),
                CommandRun.of("hint", PUZZLE, "--all", "--to-placement"))) {
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err().lines()).hasSize(1);
        }
    }

    @Test
    void anEntryThatClashesIsNamedInEveryFormatWhateverTheGivens() {
        for (String givens : List.of("1...............", "12....3.........", "11..............")) {
            String game = "{\"puzzle\":\"" + givens + "\",\"entries\":\"............1...\"}";
            for (String command : List.of("hint", "explain")) {
                for (String format : List.of("line", "grid", "pretty", "candidates", "jsonl", "csv")) {
                    assertThat(CommandRun.piping(game, command, "--format", format)
                                    .out())
                            .contains("The 1 in r4c1 is wrong: it sees the 1 in r1c1.");
                }
            }
        }
    }
}
