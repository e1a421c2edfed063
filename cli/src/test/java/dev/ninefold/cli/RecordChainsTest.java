package dev.ninefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.internal.fields.JsonText;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever commands and formats a record goes through, its fields are true of its puzzle and the user's are kept. */
class RecordChainsTest {
    private static final int CHAINS = Integer.getInteger("ninefold.chains", 25);

    private static final List<String> FORMATS = List.of("jsonl", "json", "csv", "tsv");
    private static final List<String> COMMANDS = List.of(
            "transform --shuffle --seed 3",
            "transform --shuffle --seed 4 --solutions",
            "transform --minimize",
            "transform --minimize --shuffle --seed 5",
            "grade",
            "solve",
            "count",
            "check",
            "hint",
            "render",
            "render --solutions");

    private static String through(String input, String command, String format) {
        CommandRun run = CommandRun.piping(input, (Object[]) (command + " --format " + format).split(" "));
        assertThat(run.err()).as(input).doesNotContain("no column");
        assertThat(run.status()).as(run.out()).isZero();
        return run.out();
    }

    private static List<Fields> records(String lines) {
        return lines.lines()
                .map(line -> (Fields) JsonText.fromCellText(new Value.Text(line)))
                .toList();
    }

    private static String text(Fields record, String name) {
        return record.get(name).map(value -> JsonText.asCellText(value).value()).orElse("");
    }

    private static String digits(String text) {
        return text.replaceAll("\\D", "");
    }

    /** A data set with names and notations of its own. */
    private static String dataSet(List<Fields> made, boolean table) {
        StringBuilder set =
                new StringBuilder(table ? "id,quiz,variant,regions,Lösung,rows,numClues,split,count\n" : "");
        String row = table ? "p%s,%s,%s,%s,%s,\"[%s]\",%s,train,7\n" : """
                {"id":"p%s","puzzle":"%s","variant":"%s","regions":"%s","Lösung":"%s","rows":[%s],"numClues":%s,\
                "split":"train","count":7}
                """;
        for (Fields each : made) {
            String solution = text(each, "solution");
            set.append(row.formatted(
                    text(each, "index"),
                    text(each, "puzzle").replace('.', '0'),
                    text(each, "variant"),
                    text(each, "regions"),
                    solution,
                    solution.chars().mapToObj(Character::toString).collect(Collectors.joining(",")),
                    text(each, "clues")));
        }
        return set.toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--size=9", "--size=6 --variant=jigsaw", "--size=4"})
    void aRecordStaysTrue(String shape) {
        String made = through("", "generate -n 2 --seed 77 --level very-easy " + shape, "jsonl");
        List<String> commands = new ArrayList<>(COMMANDS);
        if (shape.equals("--size=9")) {
            commands.add("transform --canonical");
        }
        for (int seed = 0; seed < CHAINS; seed++) {
            Random random = new Random(seed * 7919L + shape.hashCode());
            boolean users = seed % 3 > 0;
            String file = users ? dataSet(records(made), seed % 3 == 1) : made;
            String lines = through(file, "render", "line");
            StringBuilder history = new StringBuilder(file);
            boolean rewritten = false;
            for (int step = 0; step < 5; step++) {
                String command = commands.get(random.nextInt(commands.size()));
                file = through(file, command, FORMATS.get(random.nextInt(FORMATS.size())));
                history.append(command).append('\n').append(file);
                if (command.startsWith("transform")) {
                    lines = through(lines, command.replace(" --solutions", ""), "line");
                    rewritten = true;
                }
                List<Fields> found = records(through(file, "render", "jsonl"));
                List<Fields> solved = records(through(lines, "solve", "jsonl"));
                List<Fields> graded = records(through(lines, "grade", "jsonl"));
                assertThat(found).as(history::toString).hasSize(2);
                for (int i = 0; i < found.size(); i++) {
                    Fields truth = Fields.builder()
                            .putAll(solved.get(i))
                            .putAll(graded.get(i))
                            .build();
                    assertTrueOf(truth, found.get(i), users, rewritten, history + "read as " + found.get(i));
                }
            }
        }
    }

    private static void assertTrueOf(Fields truth, Fields record, boolean users, boolean rewritten, String history) {
        for (String name : List.of("puzzle", "regions")) {
            assertThat(text(record, name)).as(history).isEqualTo(text(truth, name));
        }
        for (String name : List.of("status", "solution", "rating", "level", "clues", "hardest", "techniques")) {
            assertThat(text(record, name)).as(history).isIn("", text(truth, name));
        }
        for (String name : users ? List.of("Lösung", "rows") : List.of("solution")) {
            assertThat(digits(text(record, name))).as(history).isEqualTo(text(truth, "solution"));
        }
        assertThat(record.values().keySet())
                .as(history)
                .doesNotContain("error", "other")
                .noneMatch(name -> name.startsWith("result") || name.startsWith("ninefold_"))
                .noneMatch(name -> name.startsWith("input_") && !name.matches("input_(count|index)"));
        if (record.get("spare").isPresent() || record.get("symmetry").isPresent()) {
            Fields checked = records(through(JsonText.asCellText(truth).value(), "check", "jsonl"))
                    .getFirst();
            for (String name : List.of("spare", "symmetry")) {
                assertThat(text(record, name)).as(history).isEqualTo(text(checked, name));
            }
        }
        assertThat(text(record, "seed")).as(history).isEqualTo(users || rewritten ? "" : "77");
        if (users) {
            assertThat(text(record, "numClues")).as(history).isEqualTo(text(truth, "clues"));
            assertThat(text(record, "split")).as(history).isEqualTo("train");
            assertThat(text(record, "id")).as(history).isEqualTo("p" + text(truth, "index"));
            assertThat(text(record, record.get("input_count").isPresent() ? "input_count" : "count"))
                    .as(history)
                    .isEqualTo("7");
        }
    }
}
