package dev.ninefold.explain;

import dev.ninefold.explain.Lesson.Obstacle;
import dev.ninefold.explain.internal.path.MistakeFinder;
import dev.ninefold.explain.internal.path.MistakeFinder.CheckedGame;
import dev.ninefold.explain.internal.path.SolvePath;
import dev.ninefold.explain.internal.path.StepChooser;
import dev.ninefold.explain.internal.path.StepRanking;
import dev.ninefold.explain.internal.prose.AdviceList;
import dev.ninefold.grid.Grid;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.TechniqueRegistry;
import dev.ninefold.logic.internal.definition.GridNames;
import dev.ninefold.logic.internal.search.StepSize;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Explains puzzles and gives hints, with the techniques of the {@linkplain Order#TEACHING teaching order}. The {@link
 * Budget} applies to each game, once to the {@link Solver} and once to each {@link Reasoner}'s search for steps.
 *
 * <p>A teacher keeps working memory between calls, so each thread needs its own.
 */
public final class Teacher {
    /** Some thirty times what a classic puzzle rated 11.9 takes. */
    public static final long DEFAULT_MAX_STEPS = 3_000_000_000L;

    /** From here on, listing a technique's steps takes much longer than finding its easiest. */
    private static final Rating CHAINS = Technique.X_CHAIN.baseRating();

    private final Budget budget;
    private final Solver solver;
    private final StepChooser chooser;

    /** With a budget of {@link #DEFAULT_MAX_STEPS}. */
    public Teacher() {
        this(Budget.of(DEFAULT_MAX_STEPS));
    }

    public Teacher(Budget budget) {
        this.budget = budget;
        solver = new Solver(new Budget(Math.min(budget.maxSteps(), Solver.DEFAULT_MAX_STEPS), budget.cancellation()));
        chooser = new StepChooser(budget);
    }

    /** Those that an explanation may have. Chains and sets stand for the other techniques of the scale. */
    public static List<Technique> techniques() {
        return StepChooser.WITH_DIRECT_FORMS;
    }

    /** A technique's name as a heading: "Finned X-wing". */
    public static String title(Technique technique) {
        return TechniqueRegistry.definitionOf(technique).title();
    }

    /**
     * Every step from the game to its solution, easiest first, without those that the rest can do without. Mistakes are
     * listed and put right first. A puzzle with several solutions gets its mistakes and no steps.
     */
    public Lesson explain(Game game) {
        CheckedGame checked = new MistakeFinder(game, solver).check();
        Position position = checked.position();
        return position == null || checked.status() != Status.UNIQUE
                ? lesson(checked, List.of())
                : follow(game, checked, position, 0);
    }

    /**
     * Plays the game until {@link #hint(Game)} would give a step of this technique. The lesson
     * starts there and has that one step; {@link Game#at} makes a game of it. It has none if the game ends first.
     */
    public Lesson stopBefore(Game game, Technique technique) {
        CheckedGame checked = new MistakeFinder(game, solver).check();
        Position position = checked.position();
        if (position == null || checked.status() != Status.UNIQUE) {
            return lesson(checked, List.of());
        }
        chooser.begin(checked.puzzle());
        // Where the marks are the puzzle, a later game is another puzzle; and a hint looks ahead with a new budget.
        boolean asAHintWould = !checked.puzzle().hasMarks() && StepChooser.LAST_RESORT.isAbove(technique.baseRating());
        while (position.blanks() > 0) {
            Step step = chooser.next(position).orElse(null);
            if (step == null) {
                return Lesson.gaveUp(chooser.obstacle(), checked.mistakes());
            }
            if (step.technique() == technique && asAHintWould) {
                return lesson(game, checked, position, firstOfEquals(step, position));
            } else if (step.technique() == technique) {

                Lesson hint = new Teacher(budget).hint(game.at(position.toGrid()));
                if (hint.steps().stream().anyMatch(advice -> advice.step().technique() == technique)) {
                    return new Lesson(Status.UNIQUE, Optional.empty(), hint.start(), checked.mistakes(), hint.steps());
                }
            }
            position.apply(step);
        }
        return lesson(checked, List.of());
    }

    /** The game's mistakes or, if it has none, the easiest step; of those that branch, the most useful easy one. */
    public Lesson hint(Game game) {
        return advise(game, this::easiest);
    }

    /** As {@link #hint(Game)} with one technique, whether or not easier ones are open. There may be no such step. */
    public Lesson hint(Game game, Technique technique) {
        return advise(game, (position, _) -> best(position, List.of(technique)));
    }

    /**
     * The game's mistakes or, if it has none, every step that is open: the lowest rated first, and among equals the one
     * whose cell has the fewest candidates. Of the techniques from 7.5 up only the easiest that finds a step is used,
     * and only if nothing else does.
     */
    public Lesson allHints(Game game) {
        return advise(game, (position, proper) -> {
            Found ordinary = list(position, ordinary(proper));
            if (!ordinary.steps().isEmpty() || ordinary.obstacle() != null) {
                return ordinary;
            }
            Found next = easiest(position, proper);
            return next.steps().isEmpty()
                    ? next
                    : list(
                            position,
                            StepChooser.asEasyAs(next.steps().getFirst().technique()));
        });
    }

    /** As {@link #allHints(Game)}, with one technique. */
    public Lesson allHints(Game game, Technique technique) {
        return advise(game, (position, _) -> list(position, List.of(technique)));
    }

    /** The game's mistakes or, if it has none, the steps that lead to one more digit: a hint without pencil marks. */
    public Lesson hintToPlacement(Game game) {
        CheckedGame checked = new MistakeFinder(game, solver).check();
        Position position = checked.position();
        return position == null
                        || checked.status() != Status.UNIQUE
                        || !checked.mistakes().isEmpty()
                ? lesson(checked, List.of())
                : follow(game, checked, position, Math.max(0, position.blanks() - 1));
    }

    private record Found(List<Step> steps, @Nullable Obstacle obstacle) {}

    private interface Search {
        Found in(Position position, boolean proper);
    }

    private Lesson advise(Game game, Search search) {
        CheckedGame checked = new MistakeFinder(game, solver).check();
        Position position = checked.position();
        if (position == null || position.blanks() == 0 || !checked.mistakes().isEmpty()) {
            return lesson(checked, List.of());
        }
        boolean proper = checked.status() == Status.UNIQUE;
        if (proper) {
            chooser.begin(checked.puzzle());
        }
        return lesson(game, checked, position, search.in(position, proper));
    }

    private Lesson lesson(Game game, CheckedGame checked, Position position, Found found) {
        if (found.obstacle() != null) {
            return Lesson.gaveUp(found.obstacle(), checked.mistakes());
        }
        long bytes = found.steps().stream().mapToLong(StepSize::of).sum();
        AdviceList advice = new AdviceList(bytes, names(game), budget.cancellation());
        found.steps().forEach(step -> advice.add(step, position));
        return lesson(checked, advice);
    }

    private Lesson follow(Game game, CheckedGame checked, Position start, int blanksLeft) {
        chooser.begin(checked.puzzle());
        SolvePath path = new SolvePath(start, blanksLeft, chooser, budget.cancellation());
        Obstacle obstacle = path.find();
        if (obstacle != null) {
            return Lesson.gaveUp(obstacle, checked.mistakes());
        }
        path.prune();
        AdviceList advice = new AdviceList(path.bytes(), names(game), budget.cancellation());
        path.walk(advice::add);
        return lesson(checked, advice);
    }

    private static GridNames names(Game game) {
        return new GridNames(game.puzzle().layout(), game.symbols());
    }

    private static Lesson lesson(CheckedGame checked, AdviceList advice) {
        return advice.isTooLarge()
                ? Lesson.gaveUp(Obstacle.LENGTH, checked.mistakes())
                : lesson(checked, advice.advice());
    }

    private static Lesson lesson(CheckedGame checked, List<Advice> steps) {
        if (checked.status() == Status.LIMIT) {
            return Lesson.gaveUp(Obstacle.BUDGET, checked.mistakes());
        }
        Optional<Grid> start = Optional.ofNullable(checked.position()).map(Position::toGrid);
        return new Lesson(checked.status(), Optional.empty(), start, checked.mistakes(), steps);
    }

    private Found easiest(Position position, boolean proper) {
        if (!proper) {
            // With several solutions there is often no step at all, and the last resorts would take long to say so.
            return best(position, ordinary(false));
        }
        return chooser.next(position)
                .map(step -> firstOfEquals(step, position))
                .orElseGet(() -> new Found(List.of(), chooser.obstacle()));
    }

    private List<Technique> ordinary(boolean proper) {
        return (proper ? chooser.techniques() : Order.TEACHING.techniques())
                .stream()
                        .filter(technique -> StepChooser.LAST_RESORT.isAbove(technique.baseRating()))
                        .toList();
    }

    private Found best(Position position, List<Technique> techniques) {
        Reasoner among = reasonerFor(techniques);
        return among.next(position)
                .map(step -> firstOfEquals(StepChooser.restated(step, position), position))
                .orElseGet(() -> new Found(List.of(), StepChooser.obstacleOf(among)));
    }

    /** Of the steps that are as easy as this one, that which {@link #allHints} lists first. */
    private Found firstOfEquals(Step step, Position position) {
        if (CHAINS.isAbove(step.technique().baseRating())) {
            Found equals = list(position, List.of(step.technique()));
            return new Found(equals.steps().stream().limit(1).toList(), equals.obstacle());
        }
        return new Found(List.of(step), null);
    }

    private Found list(Position position, List<Technique> techniques) {
        Reasoner among = reasonerFor(techniques);
        StepRanking ranking = new StepRanking(position);
        among.all(position, step -> among.reserve(ranking.add(step)));
        return new Found(among.isExhausted() ? List.of() : ranking.steps(), StepChooser.obstacleOf(among));
    }

    private Reasoner reasonerFor(List<Technique> techniques) {
        return new Reasoner(Order.TEACHING, techniques, budget);
    }
}
