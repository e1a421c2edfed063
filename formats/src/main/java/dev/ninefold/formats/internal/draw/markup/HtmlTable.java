package dev.ninefold.formats.internal.draw.markup;

import static dev.ninefold.formats.internal.draw.markup.MarkupText.escape;

import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.WallsAndShading;

/** A figure as a real table, which a screen reader can walk through. Its size follows the font size around it. */
public final class HtmlTable {
    /** The side of a cell, in units of the font size. */
    static final double CELL_EM = 1.7;

    public static final String STYLE = """
            table.sudoku{border-collapse:collapse;table-layout:fixed;width:max-content;line-height:1;color:#000;\
            break-inside:avoid;-webkit-print-color-adjust:exact;print-color-adjust:exact}
            .sudoku td{box-sizing:border-box;width:1.7em;height:1.7em;padding:0;border:1px solid #999;\
            background:#fff;text-align:center;vertical-align:middle}
            .sudoku td.gap{border:0;background:none}
            .sudoku td.t{border-top:max(2px,.15em) solid #000}
            .sudoku td.r{border-right:max(2px,.15em) solid #000}
            .sudoku td.b{border-bottom:max(2px,.15em) solid #000}
            .sudoku td.l{border-left:max(2px,.15em) solid #000}
            .sudoku td.light{background:#dedede}
            .sudoku td.dark{background:#b8b8b8}
            .sudoku th{box-sizing:border-box;width:1.85em;height:1.85em;padding:0;\
            font-size:.55em;font-weight:400;color:#595959}
            .sudoku thead th+th{width:auto}
            .sudoku caption{padding:.25em 0;font-size:.85em;text-align:left;color:#595959}
            .sudoku small{display:grid;grid-template-columns:repeat(var(--marks),1fr);\
            font-size:calc(1.35em/max(3,var(--marks)));color:#444}
            .sudoku small span{height:1.05em}
            .sudoku-layers{display:flex;flex-wrap:wrap;gap:1em}
            """;

    private final GridFigure figure;
    private final Layout layout;
    private final WallsAndShading walls;
    private final StringBuilder html = new StringBuilder();

    private HtmlTable(GridFigure figure) {
        this.figure = figure;
        layout = figure.layout();
        walls = WallsAndShading.of(layout);
    }

    /** One table for each layer, named for those who cannot see it. */
    static String of(GridFigure figure, String name) {
        HtmlTable tables = new HtmlTable(figure);
        for (int layer = 0; layer < figure.layout().layers(); layer++) {
            tables.addTable(layer, name);
        }
        return figure.layout().layers() == 1
                ? tables.html.toString()
                : "<div class=\"sudoku-layers\">\n" + tables.html + "</div>\n";
    }

    private void addTable(int layer, String name) {
        boolean layered = layout.layers() > 1;
        html.append("<table class=\"sudoku\" aria-label=\"")
                .append(escape(layered ? name + ", layer " + (layer + 1) : name))
                .append("\">\n")
                .append(layered ? "<caption>Layer " + (layer + 1) + "</caption>\n" : "");
        if (figure.legend()) {
            html.append("<thead><tr><th></th>");
            for (int column = 0; column < layout.side(); column++) {
                html.append("<th scope=\"col\">" + WallsAndShading.columnLetter(column) + "</th>");
            }
            html.append("</tr></thead>\n");
        }
        html.append("<tbody>\n");
        for (int row = 0; row < layout.side(); row++) {
            html.append(figure.legend() ? "<tr><th scope=\"row\">" + (row + 1) + "</th>" : "<tr>");
            for (int column = 0; column < layout.side(); column++) {
                addCell(layer, row, column);
            }
            html.append("</tr>\n");
        }
        html.append("</tbody></table>\n");
    }

    private void addCell(int layer, int row, int column) {
        int cell = layout.cellAt(layer, row, column);
        if (cell < 0) {
            html.append("<td class=\"gap\" aria-label=\"no cell\"></td>");
            return;
        }
        String classes = (walls.wallAbove(layer, row, column) ? " t" : "")
                + (walls.wallBefore(layer, row, column + 1) ? " r" : "")
                + (walls.wallAbove(layer, row + 1, column) ? " b" : "")
                + (walls.wallBefore(layer, row, column) ? " l" : "")
                + switch (walls.shade(cell)) {
                    case NONE -> "";
                    case LIGHT -> " light";
                    case DARK -> " dark";
                };
        // Tells a screen reader what the walls and the shading show.
        String regions = layout.shape().regions();
        String seen = (regions == null ? "" : "region " + regions.charAt(cell))
                + (walls.shade(cell) == WallsAndShading.Shade.NONE ? "" : " shaded");
        String text = escape(figure.text(cell));
        html.append("<td")
                .append(classes.isEmpty() ? "" : " class=\"" + classes.strip() + "\"")
                .append(seen.isEmpty() ? "" : " aria-description=\"" + escape(seen.strip()) + "\"")
                .append(">")
                .append(figure.isGiven(cell) ? "<b>" + text + "</b>" : text);
        addMarks(figure.marks(cell));
        html.append("</td>");
    }

    private void addMarks(int marks) {
        if (marks != 0) {
            html.append("<small style=\"--marks:" + Box.ofSize(layout.size()).columns() + "\">");
            for (int bit = 0; bit < layout.size(); bit++) {
                html.append("<span>" + ((marks >> bit & 1) == 0 ? "" : escape(figure.symbol(bit + 1))) + "</span>");
            }
            html.append("</small>");
        }
    }
}
