package dev.ninefold.formats.internal.write.steps;

import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Sentence;
import dev.ninefold.solve.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The mistakes and steps of a result as lines of text. */
public final class StepText {
    private static final String INDENT = "    ";

    private final Report report;
    private final Result result;
    private final Sentence.Naming naming;

    /** With a legend, cells and columns are called as it labels them: r3c5 is E3. */
    public StepText(Report report, Result result, boolean legend) {
        this.report = report;
        this.result = result;
        naming = legend ? Sentence.Naming.LEGEND : Sentence.Naming.NUMBERS;
    }

    public static List<Fields> records(Fields fields, String name) {
        return fields.items(name).stream().map(Fields.class::cast).toList();
    }

    public List<Fields> steps() {
        return records(result.fields(), "steps");
    }

    /** Every mistake on one line. Empty if there is none. */
    private String mistakes() {
        List<Fields> mistakes = records(result.fields(), "mistakes");
        return mistakes.isEmpty()
                ? ""
                : mistakes.stream()
                        .map(mistake -> write(mistake.get("text").orElseThrow()))
                        .collect(Collectors.joining(" ", "mistake: ", ""));
    }

    /** What follows a failure on its line. */
    public String afterFailure() {
        String mistakes = mistakes();
        return mistakes.isEmpty() ? "" : "; " + mistakes;
    }

    /** What comes before the steps, or stands in their place. Empty if there is nothing to say. */
    public String opening() {
        String mistakes = mistakes();
        if (!mistakes.isEmpty()) {
            return result.status() == Status.UNIQUE ? mistakes : mistakes + " " + result.status();
        }
        if (!steps().isEmpty()) {
            return "";
        }
        if (result.status() != Status.UNIQUE) {
            return String.valueOf(result.status());
        }
        return result.fields().flag("solved") ? "solved" : "no step";
    }

    /**
     * A step's line, and below it any notation and proof.
     *
     * @param heading the field that names its technique
     */
    public List<String> lines(int index, Fields step, String heading) {
        List<String> lines = new ArrayList<>();
        lines.add(heading(index, step, heading) + ": " + write(step.get("text").orElseThrow()));
        details(step).forEach(line -> lines.add(INDENT + line));
        return lines;
    }

    /** "12. XY-wing (4.2)", with the technique as a field names it. */
    public String heading(int index, Fields step, String field) {
        return (report == Report.HINT ? "" : (index + 1) + ". ")
                + step.text(field).orElseThrow() + " (" + step.text("rating").orElseThrow() + ")";
    }

    /** A step's notation, and the lines of its proof. */
    public List<String> details(Fields step) {
        // A chain that forks reads far better as its proof.
        Stream<String> notation = step.get("eureka").map(this::write).filter(eureka -> !eureka.contains(";")).stream();
        return Stream.concat(notation, step.items("proof").stream().map(this::write))
                .toList();
    }

    /** The {@code line} format: a hint on one line, and a list with a line for each step. */
    public Stream<String> brief() {
        List<Fields> steps = steps();
        String remark = result.status() == Status.UNIQUE ? "" : " " + result.status();
        Stream<String> told = IntStream.range(0, steps.size()).mapToObj(index -> {
            Fields step = steps.get(index);
            List<String> lines = lines(index, step, "technique");
            if (step.get("proof").isEmpty() && lines.size() > 1) {
                return lines.getFirst() + " " + lines.getLast().strip() + remark;
            }
            return String.join("\n", lines) + remark;
        });
        return Stream.concat(Stream.of(opening()).filter(line -> !line.isEmpty()), told);
    }

    public String write(Value words) {
        return words instanceof Value.Prose(Sentence sentence) ? sentence.write(naming) : ((Value.Text) words).value();
    }
}
