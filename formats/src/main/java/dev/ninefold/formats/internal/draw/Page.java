package dev.ninefold.formats.internal.draw;

import dev.ninefold.formats.internal.draw.Mark.Anchor;
import dev.ninefold.formats.internal.draw.Mark.Lettering;
import java.util.ArrayList;
import java.util.List;

/**
 * One page of a volume.
 *
 * @param places how many exhibits it is divided for
 * @param opens whether it is the first page of the puzzles or of the solutions
 */
record Page(Volume volume, int places, List<Exhibit> exhibits, boolean solutions, boolean opens) {
    /** The smallest cells, in points, that a pencil can write in and that an eye can check. */
    private static final double CELL_TO_SOLVE = 23.5;

    private static final double CELL_TO_READ = 11;

    static List<Page> all(Volume volume) {
        List<Integer> divisions = List.of(volume.perPage());
        if (volume.perPage() == 0) {
            // A puzzle or two get the whole page.
            int count = volume.puzzles().size();
            divisions = count <= 1 ? List.of(1) : count == 2 ? List.of(2, 1) : List.of(6, 4, 2, 1);
        }
        List<Page> pages = new ArrayList<>(fill(volume, volume.puzzles(), divisions, false));
        pages.addAll(fill(volume, volume.solutions(), List.of(12, 6, 4, 2, 1), true));
        return pages.isEmpty() ? List.of(new Page(volume, 1, List.of(), false, true)) : pages;
    }

    /** Gives each page the division that takes most of the next exhibits. The last division takes any size. */
    private static List<Page> fill(Volume volume, List<Exhibit> exhibits, List<Integer> divisions, boolean solutions) {
        List<Page> pages = new ArrayList<>();
        int next = 0;
        while (next < exhibits.size()) {
            int most = 0;
            int chosen = 0;
            for (int places : divisions) {
                double smallest = places == divisions.getLast() ? 0 : solutions ? CELL_TO_READ : CELL_TO_SOLVE;
                Slot slot = slot(volume, places);
                long count = exhibits.subList(next, Math.min(exhibits.size(), next + places)).stream()
                        .map(Exhibit::figure)
                        .takeWhile(figure -> figure == null || slot.cell(figure) >= smallest)
                        .count();
                if (count > most) {
                    most = (int) count;
                    chosen = places;
                }
            }
            pages.add(new Page(volume, chosen, exhibits.subList(next, next + most), solutions, next == 0));
            next += most;
        }
        return pages;
    }

    private static int columns(int places) {
        return (int) Math.sqrt(places);
    }

    private static double gap(int places) {
        return places > 6 ? 16 : 24;
    }

    private static Slot slot(Volume volume, int places) {
        int columns = columns(places);
        int rows = places / columns;
        double gap = gap(places);
        return new Slot((volume.bodyWidth() + gap) / columns - gap, (volume.bodyHeight() + gap) / rows - gap);
    }

    int columns() {
        return columns(places);
    }

    Slot slot() {
        return slot(volume, places);
    }

    /** Draws the page with that number, from 1. Odd pages lie on the right, so their binding is on their left. */
    void draw(Drawing drawing, int number) {
        boolean odd = number % 2 == 1;
        double left = odd ? volume.inner() : volume.outer();
        double right = left + volume.bodyWidth();
        drawHeading(drawing, left, right, odd);
        Slot slot = slot();
        double gap = gap(places);
        double tallest = exhibits.stream().mapToDouble(slot::heightOf).max().orElse(0);
        for (int i = 0; i < exhibits.size(); i++) {
            int row = i / columns();
            // The eye sees the middle a little above where it is.
            double y = volume.top() + row * (slot.height() + gap) + (slot.height() - tallest) * 0.4;
            slot.draw(exhibits.get(i), drawing, left + (i % columns()) * (slot.width() + gap), y);
        }
        drawing.add(new Mark.Text(
                String.valueOf(number),
                odd ? right : left,
                volume.height() - volume.outer() + 6,
                odd ? Anchor.END : Anchor.START,
                new Lettering(9, false, Mark.BLACK)));
    }

    private void drawHeading(Drawing drawing, double left, double right, boolean odd) {
        // As in any book, the left page names the whole and the right page the part.
        String text = solutions && (opens || odd || volume.title().isEmpty()) ? "Solutions" : volume.title();
        if (text.isEmpty()) {
            return;
        }
        double rule = volume.top() - 16;
        if (opens) {
            drawing.fit(text, left, rule - 8, Anchor.START, new Lettering(18, true, Mark.BLACK), right - left);
        } else {
            Lettering type = new Lettering(9, false, Mark.MUTED);
            drawing.fit(text, odd ? right : left, rule - 6, odd ? Anchor.END : Anchor.START, type, right - left);
        }
        drawing.add(new Mark.Lines(0.4, Mark.BLACK, List.of(new Mark.Segment(left, rule, right, rule))));
    }
}
