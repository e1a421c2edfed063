package dev.ninefold.generate.internal.setter;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Rule;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.logic.Position;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.internal.dig.RandomFill;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Draws lines of one kind. On grids up to 9x9 the first lines are drawn for their looks, and the solution is changed to
 * keep them. Later ones, and all on larger grids, are the best looking of those that the solution keeps already.
 */
final class LineSetter implements RuleSetter {
    /** Lines cover at most this share of the grid, in hundredths: as a rule, and where there are hardly any givens. */
    private static final int USUAL_COVER = 52;

    private static final int DENSE_COVER = 90;
    private static final double KEPT_SHARE = 0.6;
    private static final int TRIES_FOR_EACH_LINE = 60;
    private static final int GUESSES_FOR_A_REFILL = 150;

    /** After so many paths in a row for which no solution was found, the grid counts as full. */
    private static final int MOST_REFUSALS = 8;

    private final PuzzleKind kind;
    private final LineKind line;
    private final SetterStyle style;
    private final GridImages images;

    LineSetter(PuzzleKind kind, LineKind line, SetterStyle style) {
        this.kind = kind;
        this.line = line;
        this.style = style;
        images = style.images();
    }

    @Override
    public PuzzleKind kind() {
        return kind;
    }

    private LineSpace spaceIn(Draft draft) {
        return new LineSpace(draft, images, style.dense() && line == LineKind.ARROW);
    }

    private int longest() {
        return Math.min(images.size, line.longest(images.size) + (style.dense() ? 1 : 0));
    }

    @Override
    public Draft draw(Draft start, SeededRandom random) {
        int wanted = style.share(style.dense() ? 2 * line.usualNumber : line.usualNumber);
        Draft draft = start;
        int refusals = 0;
        for (int tries = 0; tries < TRIES_FOR_EACH_LINE * wanted && draft.count(kind) < wanted; tries++) {
            LineSpace space = spaceIn(draft);
            int cell = random.nextInt(draft.layout().cellCount());
            if (images.size > Box.CLASSIC.size() || refusals >= MOST_REFUSALS) {
                draft = bestFrom(draft, space, cell, random).map(draft::with).orElse(draft);
                continue;
            }
            int length = drawLength(random);
            Draft before = draft;
            Optional<Draft.Group> group = new LineWalker(images, space)
                    .wander(cell, length, random)
                    .flatMap(path -> placed(before, space, path));
            if (group.isPresent()) {
                Optional<Draft> refilled = refilled(draft.with(group.get()), random);
                refusals = refilled.isPresent() ? 0 : refusals + 1;
                draft = refilled.orElse(draft);
            }
        }
        return draft;
    }

    /** The longer of two draws, since a long line is less likely to find room. */
    private int drawLength(SeededRandom random) {
        int shortest = line.shortest(images.size);
        int choices = longest() - shortest + 1;
        int first = random.nextInt(choices);
        return shortest + Math.max(first, random.nextInt(choices));
    }

    /** The same rules with a solution that keeps them all, if one is soon found. */
    private Optional<Draft> refilled(Draft draft, SeededRandom random) {
        return RandomFill.of(draft.puzzle(), random, new Budget(GUESSES_FOR_A_REFILL, style.cancellation()))
                .map(full -> new Draft(Grid.of(draft.layout(), full.digits()), draft.givens(), draft.groups()));
    }

    /** A path and its images as rules, if all have room and none is crowded. */
    private Optional<Draft.Group> placed(Draft draft, LineSpace before, int[] path) {
        LineSpace space = new LineSpace(before);
        List<Rule> rules = new ArrayList<>();
        for (int[] image : images.of(path)) {
            if (!space.hasRoomFor(image, image.length)
                    || (!style.dense() && space.contacts(image) > image.length - 1)) {
                return Optional.empty();
            }
            space.take(image);
            rules.add(draft.rule(line.rule, image, List.of()));
        }
        boolean fits = space.percentTaken() <= (style.dense() ? DENSE_COVER : USUAL_COVER)
                || draft.groupsOf(kind).isEmpty();
        return fits ? Optional.of(new Draft.Group(kind, rules)) : Optional.empty();
    }

    /** Of the lines from a cell that the solution keeps, with all their images, a long one with few bends. */
    private Optional<Draft.Group> bestFrom(Draft draft, LineSpace space, int cell, SeededRandom random) {
        if (!space.mayStartIn(cell)) {
            return Optional.empty();
        }
        int[] best = null;
        int bestScore = Integer.MIN_VALUE;
        for (int[] path : new LineWalker(images, space).trueOf(draft.solution(), line, cell, longest())) {
            int score = 4 * path.length - 2 * LineWalker.bends(path) + random.nextInt(6);
            if (score > bestScore
                    && images.of(path).stream().allMatch(image -> isTrue(draft, image))
                    && placed(draft, space, path).isPresent()) {
                best = path;
                bestScore = score;
            }
        }
        return best == null ? Optional.empty() : placed(draft, space, best);
    }

    private boolean isTrue(Draft draft, int[] path) {
        int[] digits = Arrays.stream(path).map(draft.solution()::digit).toArray();
        return IntStream.rangeClosed(2, path.length).allMatch(length -> line.mayGoOn(digits, length, images.size))
                && line.holds(digits, path.length);
    }

    /** Adds a line through a cell, in place of the one that is there and perhaps of one beside it. */
    @Override
    public Optional<Draft> tighten(Draft draft, Position stuck, int cell, SeededRandom random) {
        int neighbour = images.beside[cell][random.nextInt(images.beside[cell].length)];
        boolean wider = random.nextInt(2) == 0;
        List<Draft.Group> gone = draft.groupsOf(kind).stream()
                .filter(group -> passes(draft, group, cell) || (wider && passes(draft, group, neighbour)))
                .toList();
        Draft changed = draft.replacing(gone, List.of());
        List<Draft.Group> added = new ArrayList<>();
        LineSpace space = spaceIn(changed);
        for (int offset : random.permutation(25)) {
            int start = images.step(cell, offset / 5 - 2, offset % 5 - 2);
            Draft.Group group =
                    start < 0 ? null : bestFrom(changed, space, start, random).orElse(null);
            if (group != null && (!added.isEmpty() || passes(draft, group, cell))) {
                changed = changed.with(group);
                space = spaceIn(changed);
                added.add(group);
            }
        }
        return gone.containsAll(added) ? Optional.empty() : Optional.of(changed);
    }

    private static boolean passes(Draft draft, Draft.Group group, int cell) {
        return group.rules().stream()
                .anyMatch(rule -> rule.cells().contains(draft.layout().place(cell)));
    }

    @Override
    public int usuallyKept() {
        return style.share(KEPT_SHARE * line.usualNumber);
    }

    @Override
    public boolean drawsOverCells() {
        return true;
    }
}
