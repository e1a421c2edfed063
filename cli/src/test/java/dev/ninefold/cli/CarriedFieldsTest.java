package dev.ninefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What becomes of the fields that come with a puzzle. */
class CarriedFieldsTest {
    /** A 4x4 puzzle, its solution and another full grid; then the first two after a shuffle with seed 1. */
    private static String filled(String text) {
        return text.replace("$PUZZLE", ".2.434.221434321")
                .replace("$SOLUTION", "1234341221434321")
                .replace("$WRONG", "2134341212434321")
                .replace("$SHUFFLED", "3421213.431212..")
                .replace("$MOVED", "3421213443121243")
                .replace('\'', '"');
    }

    private static String piped(String input, String... commands) {
        String text = filled(input);
        for (String command : commands) {
            String whole = command.contains("--format") ? command : command + " --format jsonl";
            text = CommandRun.piping(text, (Object[]) whole.split(" ")).out();
        }
        return text.stripTrailing();
    }

    @Test
    void aShuffledTableHasItsOwnSolutionsEvenWhereTheOldOneWasWrong() {
        for (String old : List.of("$SOLUTION", "$WRONG")) {
            assertThat(piped(
                            "quiz,answer,seed,level\n$PUZZLE," + old + ",9,easy",
                            "transform --shuffle --seed 1 --format csv",
                            "render --format csv"))
                    .isEqualTo(filled("quiz,answer,seed,level,status,error\n$SHUFFLED,$MOVED,,easy,,"));
        }
    }

    @Test
    void nestedSolutionsKeepTheirShapeAndTheGameIsLeftBehind() {
        String game = "{'puzzle':'$PUZZLE','entries':'1...............','symmetry':'none',"
                + "'meta':{'by':'Ann','key':[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]}}";
        assertThat(piped(game, "transform --shuffle --seed 1", "render"))
                .isEqualTo(filled("{'index':1,'puzzle':'$SHUFFLED',"
                        + "'meta':{'by':'Ann','key':[[3,4,2,1],[2,1,3,4],[4,3,1,2],[1,2,4,3]]}}"));
    }

    @Test
    void aLargeSolutionInNumbersStaysInNumbers() {
        String[] made = piped("", "generate --size 12 --seed 1 --level very-easy --solutions --format line")
                .split(" ", -1);
        String moved = piped(made[0], "transform --shuffle --seed 1 --format line", "solve --format line");
        assertThat(piped(
                        "{'puzzle':'" + made[0] + "','key':" + numbers(made[1]) + "}",
                        "transform --shuffle --seed 1",
                        "render"))
                .endsWith("\"key\":" + numbers(moved) + "}");
    }

    private static String numbers(String cells) {
        return cells.chars()
                .mapToObj(symbol -> Integer.toString(Character.digit(symbol, 36)))
                .collect(Collectors.joining(",", "[", "]"));
    }

    @Test
    void marksMoveWithTheirPuzzleInAnyRowOfATable() {
        String records = "{'puzzle':'$PUZZLE'}\n"
                + "{'puzzle':'1...............','candidates':[[],[2,3],[],[],[],[],[],[],[],[],[],[],[],[],[],[]]}";
        String shuffle = "transform --shuffle --seed 1";
        String expected = piped(records, shuffle, "render");
        assertThat(expected).contains("candidates");
        assertThat(piped(records, shuffle + " --format csv", "render")).isEqualTo(expected);
        assertThat(piped(records, "render --format csv", shuffle + " --format csv", "render --format csv", "render"))
                .isEqualTo(expected);
    }

    @Test
    void aTransformTableWithNoSolutionOfTheResultGivesNoStalePair() {
        String table =
                "puzzle,solution,split,status,error,result,result_regions,seed\n$PUZZLE,$SOLUTION,a,,,$SHUFFLED,,1";
        assertThat(piped(table, "render"))
                .doesNotContain(filled("$SOLUTION"), "seed")
                .contains(filled("'puzzle':'$SHUFFLED'"), "split");
        assertThat(piped(table, "render --solutions")).endsWith(filled("'solution':'$MOVED'}"));
    }

    @Test
    void removingGivensKeepsTheSolutionAndVoidsTheLevel() {
        String table =
                "puzzle,solution,Difficulty,clues,result,result_regions\n$PUZZLE,$SOLUTION,easy,13,.2..3......34.2.,";
        assertThat(piped(table, "render --format csv").lines())
                .last()
                .isEqualTo(filled(".2..3......34.2.,$SOLUTION,,5,,"));
    }

    @Test
    void transformGivesTheSolutionOfItsResultInEveryFormat() {
        String command = "transform --shuffle --seed 1 --solutions --format ";
        assertThat(piped("$PUZZLE", command + "line")).isEqualTo(filled("$SHUFFLED $MOVED"));
        for (String format : List.of("jsonl", "json", "csv", "tsv", "grid", "simple", "pretty", "candidates", "html")) {
            assertThat(piped("$PUZZLE", command + format).replaceAll("<[^>]*>|\\D", ""))
                    .as(format)
                    .contains(filled("$MOVED"));
        }
        assertThat(piped("12....3.........", command + "line")).endsWith(" none");
    }

    @Test
    void theTasksFieldsKeepTheirNamesAndTheUsersTheirValuesThroughAnyNumberOfRuns() {
        String record =
                "{'index':40,'source':'web','puzzle':'$PUZZLE','status':'draft','solution':'$WRONG','split':'a'}";
        String expected = filled("{'index':1,'puzzle':'$PUZZLE','input_index':40,'source':'web','input_status':'draft',"
                + "'input_solution':'$WRONG','split':'a','status':'unique','solution':'$SOLUTION'}");
        assertThat(piped(record, "solve")).isEqualTo(expected);
        assertThat(piped(record, "solve", "count", "hint", "solve", "solve")).isEqualTo(expected);
    }

    @Test
    void aSolutionNamedResultIsNotTakenForARewrittenPuzzle() {
        assertThat(piped("{'puzzle':'$PUZZLE','result':'$SOLUTION'}", "solve", "render --format line"))
                .isEqualTo(filled("$PUZZLE"));
    }

    @Test
    void gradingATableAgainAddsNoColumnAndSparesTheUsers() {
        String once = piped("puzzle,status,rating\n$PUZZLE,draft,55", "grade --format csv");
        assertThat(once).contains(",draft,55,unique,,1.0,");
        assertThat(piped(once, "grade --format csv")).isEqualTo(once);
    }

    @Test
    void otherRulesVoidWhatWasWorkedOutForTheOldOnes() {
        for (String format : List.of("jsonl", "csv")) {
            String made = piped("", "generate --size 4 --seed 1 --format " + format);
            assertThat(piped(made, "grade --variant x --format " + format, "render"))
                    .doesNotContain("seed", "input_");
            for (String command : List.of("render", "solve")) {
                assertThat(piped(made, command + " --variant x --format " + format, "render"))
                        .contains("\"variant\":\"x\"")
                        .doesNotContain("rating", "level", "seed", "input_");
            }
        }
    }

    @Test
    void renderingChangesNothingOfAnEarlierCommandsRecords() {
        String puzzles = "$PUZZLE\n1...............\n12....3...4.....";
        for (String command : List.of("solve", "count", "count --estimate --seed 1", "check", "grade")) {
            for (String format : List.of(" --format jsonl", " --format csv")) {
                String answered = piped(puzzles, command + format);
                assertThat(answered).contains("unique", "multiple", "none");
                assertThat(piped(answered, "render" + format)).isEqualTo(answered);
                assertThat(piped(answered, "render --format tsv", "render", command))
                        .doesNotContain("input_", "ninefold_");
            }
        }
    }

    @Test
    void anAmbiguousPuzzleIsStillCalledSoAfterAShuffle() {
        for (String format : List.of(" --format jsonl", " --format csv")) {
            String shuffled = piped("1...............", "solve", "transform --shuffle --seed 1" + format);
            assertThat(shuffled).contains("multiple", "result_solution");
            assertThat(piped(shuffled, "render"))
                    .isEqualTo(
                            filled("{'index':1,'puzzle':'.......4........','status':'multiple','solution':'$MOVED'}"));
        }
    }

    @Test
    void aVerdictGoesOnceItMayBeFalse() {
        String limit = "{'index':1,'puzzle':'$PUZZLE','status':'limit','error':'gave up'}";
        assertThat(piped(limit, "render")).isEqualTo(filled(limit));
        assertThat(piped(limit, "render --solutions"))
                .isEqualTo(filled("{'index':1,'puzzle':'$PUZZLE','solution':'$SOLUTION'}"));
        assertThat(piped(limit.replace("limit", "invalid"), "render"))
                .isEqualTo(filled("{'index':1,'puzzle':'$PUZZLE'}"));
        assertThat(piped("1...............", "count", "render --variant x"))
                .isEqualTo(filled("{'index':1,'puzzle':'1...............','variant':'x'}"));
    }

    @Test
    void aGridUnderTheNameOfAnIdentifierIsRewrittenToo() {
        String shuffle = "transform --shuffle --seed 1";
        assertThat(piped(
                        "input,label,id\n$PUZZLE,$SOLUTION,0000000000000012",
                        shuffle + " --format csv",
                        "render --format csv"))
                .endsWith(filled("$SHUFFLED,$MOVED,0000000000000012,,"));
        assertThat(piped("source,target\n$PUZZLE,$SOLUTION", shuffle, "render"))
                .isEqualTo(filled("{'index':1,'puzzle':'$SHUFFLED','source':'$SHUFFLED','target':'$MOVED'}"));
    }

    @Test
    void aTransformRemovesOnlyWhatIsSurelyStale() {
        String kept = "'split_seed':1,'hints_url':'u','max_steps':5";
        String record = "{'puzzle':'$PUZZLE','seed':42,'moves':['r1c1=1'],'num_steps':3," + kept + "}";
        assertThat(piped(record, "transform --shuffle --seed 1", "render"))
                .isEqualTo(filled("{'index':1,'puzzle':'$SHUFFLED','num_steps':3," + kept + "}"));
        assertThat(piped(record, "transform --minimize", "render"))
                .endsWith(filled(kept + "}"))
                .doesNotContain("num_steps", "moves", "42");
    }

    @Test
    void aTextQuotesTheNewCellsInPlaceOfTheOld() {
        String texts = "'prompt':'Solve %s.','answer':'<a>%s</a>','chat':[{'text':'Rows:\\n%s\\nGo'}]";
        String record =
                "{'puzzle':'$PUZZLE'," + texts.formatted("$PUZZLE", "$SOLUTION", "02|04 34|02 21|43 43|21") + "}";
        assertThat(piped(record, "transform --shuffle --seed 1", "render"))
                .contains(filled(texts.formatted("$SHUFFLED", "$MOVED", "34|21 21|30 43|12 12|00")));
    }

    @Test
    void aMaskOfTheGivensOrTheBlanksMovesAndAnyOtherGoes() {
        String record = "{'puzzle':'$PUZZLE','mask':%s,'holes':'1010001000000000','shaded':%s}"
                .formatted(givens("$PUZZLE"), givens("..11............"));
        assertThat(piped(record, "transform --shuffle --seed 1", "render"))
                .isEqualTo(filled("{'index':1,'puzzle':'$SHUFFLED','mask':%s,'holes':'0000000100000011'}"
                        .formatted(givens("$SHUFFLED"))));
    }

    private static String givens(String cells) {
        return filled(cells)
                .chars()
                .mapToObj(cell -> String.valueOf(cell != '.'))
                .collect(Collectors.joining(",", "[", "]"));
    }

    @Test
    void aUsersFieldIsKeptAlsoWhereItAgreesWithTheTasks() {
        String records = "{'index':1,'puzzle':'$PUZZLE','level':'very-easy','solution':'$SOLUTION'}\n"
                + "{'index':7,'puzzle':'$PUZZLE','level':'hard','solution':'$SOLUTION'}";
        String graded = piped(records, "grade");
        assertThat(graded.lines().map(line -> line.substring(line.indexOf("input_index"), line.indexOf(",\"status"))))
                .containsExactly(
                        filled("input_index':1,'input_level':'very-easy','solution':'$SOLUTION'"),
                        filled("input_index':7,'input_level':'hard','solution':'$SOLUTION'"));
        assertThat(piped(graded, "render", "grade")).isEqualTo(graded);
        assertThat(piped(records, "solve")).doesNotContain("input_solution");
        assertThat(piped("$PUZZLE", "render", "render --solutions", "grade")).doesNotContain("input_");
    }

    @Test
    void aTabSeparatedTableKeepsTextAsText() {
        assertThat(piped("{'puzzle':'$PUZZLE','a':'=1+1','b':'x,=1+1'}", "render --format tsv"))
                .contains("\t'=1+1\t\"x,=1+1\"");
    }
}
