package dev.ninefold.jobs;

import dev.ninefold.jobs.option.InputOptions;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.OutputOptions;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.task.OperationDefinition;
import dev.ninefold.jobs.task.generate.GenerateTask;
import dev.ninefold.jobs.task.grade.ExplainTask;
import dev.ninefold.jobs.task.grade.GradeTask;
import dev.ninefold.jobs.task.grade.HintTask;
import dev.ninefold.jobs.task.rewrite.RenderTask;
import dev.ninefold.jobs.task.rewrite.TransformTask;
import dev.ninefold.jobs.task.solve.CheckTask;
import dev.ninefold.jobs.task.solve.CountTask;
import dev.ninefold.jobs.task.solve.SolveTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The registry of everything that Ninefold can do to puzzles. Each line names the workers that run an operation and the
 * class that defines it. The commands, the routes and the API's description are all made from these lines.
 */
public enum Operation {
    SOLVE(Service.SOLVER, new SolveTask.Definition()),
    COUNT(Service.SOLVER, new CountTask.Definition()),
    CHECK(Service.SOLVER, new CheckTask.Definition()),
    GRADE(Service.GRADER, new GradeTask.Definition()),
    EXPLAIN(Service.GRADER, new ExplainTask.Definition()),
    HINT(Service.GRADER, new HintTask.Definition()),
    GENERATE(Service.GENERATOR, new GenerateTask.Definition()),
    TRANSFORM(Service.SOLVER, new TransformTask.Definition()),
    RENDER(Service.SOLVER, new RenderTask.Definition());

    private final Service service;

    @SuppressWarnings("ImmutableEnumChecker") // A definition has no fields.
    private final OperationDefinition definition;

    Operation(Service service, OperationDefinition definition) {
        this.service = service;
        this.definition = definition;
    }

    public static Operation named(String name) {
        for (Operation operation : values()) {
            if (operation.toString().equals(name)) {
                return operation;
            }
        }
        throw new OptionException("there is no operation '" + name + "'; there are " + Option.names(values()));
    }

    /** The workers that run it in a cluster. */
    public Service service() {
        return service;
    }

    /** What it does, in one sentence. */
    public String summary() {
        return definition.summary();
    }

    /** Command lines for the foot of its help page. */
    public List<String> examples() {
        return definition.examples();
    }

    /** Every option that it takes, its own first. One of its own may take the place of a common one. */
    public List<Option<?>> options() {
        List<Option<?>> options = new ArrayList<>(definition.options());
        List<Option<?>> shared = new ArrayList<>(WorkOptions.ALL);
        shared.addAll(InputOptions.SHAPE);
        for (Option<?> common : shared) {
            if (options.stream().noneMatch(own -> own.name().equals(common.name()))) {
                options.add(common);
            }
        }
        if (readsPuzzles()) {
            options.add(InputOptions.ENCODING);
        }
        options.addAll(OutputOptions.ALL);
        return options;
    }

    /** Whether it takes input. If so its task is a {@code PuzzleTask}, and otherwise an {@code InputlessTask}. */
    public boolean readsPuzzles() {
        return definition.readsPuzzles();
    }

    OperationDefinition definition() {
        return definition;
    }

    /** The name of the command and the route. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
