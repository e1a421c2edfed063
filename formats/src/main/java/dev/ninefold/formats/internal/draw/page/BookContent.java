package dev.ninefold.formats.internal.draw.page;

import java.util.List;

/**
 * Everything that goes into one document.
 *
 * @param title may be empty
 * @param perPage 0 to choose by the puzzles' size
 */
public record BookContent(
        String title, PageFrame frame, int perPage, List<CaptionedFigure> puzzles, List<CaptionedFigure> solutions) {}
