package dev.ninefold.generate.internal.setter;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.logic.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Chooses among the marks of one kind that are true of the solution: dots, signs, shading, or sums outside the frame.
 */
final class MarkSetter implements RuleSetter {
    private final PuzzleKind kind;
    private final MarkKind marks;
    private final SetterStyle style;

    MarkSetter(PuzzleKind kind, MarkKind marks, SetterStyle style) {
        this.kind = kind;
        this.marks = marks;
        this.style = style;
    }

    @Override
    public PuzzleKind kind() {
        return kind;
    }

    @Override
    public Draft draw(Draft draft, SeededRandom random) {
        List<Draft.Group> unused = unused(draft, random);
        List<Draft.Group> chosen = new ArrayList<>();
        int most = Math.min(
                room(draft), style.dense() ? Integer.MAX_VALUE : Math.max(usuallyKept(), style.share(marks.drawn)));
        int count = 0;
        for (int i : random.permutation(unused.size())) {
            Draft.Group group = unused.get(i);
            boolean wanted = count < most
                    && marks.isCustomary(
                            draft.layout(), draft.layout().cellsOf(group.rules().getFirst()));
            if (wanted || isDemanded(draft, group)) {
                chosen.add(group);
                count += group.rules().size();
            }
        }
        return draft.replacing(List.of(), chosen);
    }

    /** How many more marks leave a puzzle's limit on rules room for those that it cannot do without. */
    private static int room(Draft draft) {
        return Rule.MAX_RULES - draft.layout().cellCount() - draft.rules().size();
    }

    /** The true marks that the draft has room for, each with those that lie on its images. */
    private List<Draft.Group> unused(Draft draft, SeededRandom random) {
        Layout layout = draft.layout();
        LineSpace lines = new LineSpace(draft, style.images(), false);
        Map<BitSet, Rule> open = new LinkedHashMap<>();
        marks.trueOf(draft, random).forEach(rule -> open.put(GridImages.setOf(layout.cellsOf(rule)), rule));
        List<Draft.Group> groups = new ArrayList<>();
        Set<BitSet> used = new HashSet<>();
        draft.groups().stream()
                .filter(group -> group.kind() != PuzzleKind.KILLER)
                .flatMap(group -> group.rules().stream())
                .forEach(rule -> used.add(GridImages.setOf(layout.cellsOf(rule))));
        for (Rule first : List.copyOf(open.values())) {
            List<Rule> rules = style.images().of(layout.cellsOf(first)).stream()
                    .map(image -> open.remove(GridImages.setOf(image)))
                    .filter(Objects::nonNull)
                    .toList();
            Draft.Group group = new Draft.Group(kind, rules);
            boolean covered = rules.stream()
                    .map(layout::cellsOf)
                    .anyMatch(cells -> used.contains(GridImages.setOf(cells))
                            || (marks == MarkKind.PARITIES && lines.isTaken(cells[0])));
            if (!rules.isEmpty()
                    && (!covered
                            || (isDemanded(draft, group) && draft.groupsOf(kind).isEmpty()))) {
                groups.add(group);
            }
        }
        return groups;
    }

    @Override
    public boolean isDemanded(Draft draft, Draft.Group group) {
        for (Variant variant : style.shape().variants()) {
            for (Rule rule : kind.spares(variant) ? group.rules() : List.<Rule>of()) {
                int[] digits = Arrays.stream(draft.layout().cellsOf(rule))
                        .map(draft.solution()::digit)
                        .sorted()
                        .toArray();
                if (variant == Variant.NON_XV
                        || (variant == Variant.NON_RATIO ? 2 * digits[0] : digits[0] + 1) == digits[1]) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Adds a mark that covers a cell. */
    @Override
    public Optional<Draft> tighten(Draft draft, Position stuck, int cell, SeededRandom random) {
        Place place = draft.layout().place(cell);
        List<Draft.Group> covering = unused(draft, random).stream()
                .filter(group ->
                        group.rules().stream().anyMatch(rule -> rule.cells().contains(place)))
                .toList();
        return covering.isEmpty() || room(draft) <= 0
                ? Optional.empty()
                : Optional.of(draft.with(covering.get(random.nextInt(covering.size()))));
    }

    @Override
    public int usuallyKept() {
        return marks == MarkKind.SANDWICHES
                ? 2 * style.images().size / style.kinds().size()
                : style.share(marks.kept);
    }

    @Override
    public boolean drawsOverCells() {
        return marks == MarkKind.PARITIES;
    }
}
