package dev.ninefold.formats.internal.draw.markup;

import static dev.ninefold.formats.internal.draw.markup.MarkupText.escape;

import dev.ninefold.formats.internal.draw.DisplayList;
import dev.ninefold.formats.internal.draw.GridDrawer;
import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.KeyDrawer;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.KeyEntry;
import java.util.List;

/**
 * A figure and its key as HTML. A table cannot show the marks of rules, so a grid that has any is seen as inline SVG,
 * and a screen reader gets the table and a list of the rules instead. None of this needs a style sheet.
 */
public final class HtmlFigure {
    private static final String UNSEEN =
            "position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap";

    private HtmlFigure() {}

    /** For a page of the caller's, on which it scales with the font size. */
    public static String of(GridFigure figure, String name) {
        return grid(figure, name) + key(figure.key(), "max(.6em,11px)");
    }

    static String grid(GridFigure figure, String name) {
        String table = HtmlTable.of(figure, name);
        if (figure.layout().rules().isEmpty()) {
            return table;
        }
        StringBuilder rules = new StringBuilder();
        for (Rule rule : figure.layout().rules()) {
            rules.append("<li>").append(rule.name());
            rule.values().forEach(value -> rules.append(' ').append(value));
            rules.append(": ").append(String.join(", ", rule.cellNames())).append("</li>\n");
        }
        double cell = SvgPainter.CELL;
        double margin = GridDrawer.wallThickness(cell) / 2;
        DisplayList picture = SvgPainter.newDisplayList();
        GridDrawer.draw(figure, picture, margin, margin, cell);
        double width = GridDrawer.width(figure) * cell + 2 * margin;
        double height = GridDrawer.height(figure) * cell + 2 * margin;
        return "<div style=\"position:relative\">\n"
                + SvgPainter.inline(picture, width, height, GridDrawer.width(figure) * HtmlTable.CELL_EM)
                + "<div style=\"" + UNSEEN + "\">\n" + table + "<ul aria-label=\"Rules\">\n" + rules
                + "</ul>\n</div>\n</div>\n";
    }

    /** Nothing, for a figure without a key. */
    static String key(List<KeyEntry> key, String fontSize) {
        if (key.isEmpty()) {
            return "";
        }
        boolean samples = key.stream().anyMatch(entry -> !entry.sample().isEmpty());
        StringBuilder html =
                new StringBuilder("<ul aria-label=\"Key\" style=\"margin:.7em 0 0;padding:0;line-height:1.2;font-size:"
                        + fontSize + "\">\n");
        for (KeyEntry entry : key) {
            html.append("<li style=\"display:flex;align-items:center;gap:.7em;margin-top:.3em\">")
                    .append(samples ? sample(entry) : "")
                    .append(escape(entry.text()))
                    .append("</li>\n");
        }
        return html.append("</ul>\n").toString();
    }

    private static String sample(KeyEntry entry) {
        double size = 20;
        double width = KeyDrawer.SAMPLE_WIDTH * size;
        double height = KeyDrawer.SAMPLE_HEIGHT * size;
        DisplayList sample = SvgPainter.newDisplayList();
        KeyDrawer.drawSample(entry, sample, width / 2, height / 2, size);
        return SvgPainter.inline(sample, width, height, KeyDrawer.SAMPLE_WIDTH);
    }
}
