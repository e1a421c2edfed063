package dev.ninefold.formats.internal.write.book;

import dev.ninefold.formats.book.Edition;
import dev.ninefold.formats.internal.draw.page.Block;
import dev.ninefold.formats.internal.draw.page.BookLayout;
import dev.ninefold.formats.internal.write.SafeText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The pages before a book's first chapter.
 *
 * @param title may be empty
 */
record FrontMatter(String title, Edition edition) {

    /** Takes the lines of the contents, if pages have numbers. */
    List<Block> blocks(List<Block> contents) {
        List<Block> blocks = new ArrayList<>();
        if (edition.frontMatter()) {
            blocks.addAll(titlePage());
            blocks.addAll(copyrightPage());
        }
        if (!contents.isEmpty()) {
            blocks.add(new Block.Part(BookLayout.CONTENTS, true));
            blocks.addAll(contents);
        }
        if (!edition.preface().isBlank()) {
            blocks.add(new Block.Part("Preface", edition.frontMatter()));
            paragraphs(edition.preface()).forEach(text -> blocks.add(Block.Paragraph.of("", text)));
        }
        if (edition.frontMatter()) {
            blocks.addAll(HowToPlay.blocks());
        }
        return blocks;
    }

    /** An empty line parts them. In a text that has none, as a word processor saves it, each long line is one. */
    private static List<String> paragraphs(String text) {
        String lines = String.join("\n", text.strip().lines().map(String::strip).toList());
        boolean unwrapped = !lines.contains("\n\n") && lines.lines().anyMatch(line -> line.length() > 120);
        return Stream.of(lines.split(unwrapped ? "\n" : "\n{2,}", -1))
                .map(paragraph -> SafeText.oneLine(paragraph.replace('\t', ' ')))
                .toList();
    }

    private String shownTitle() {
        return title.isEmpty() ? "Sudoku" : title;
    }

    private List<Block> titlePage() {
        return List.of(
                new Block.Part("", true),
                new Block.Space(0.17),
                new Block.Display(shownTitle(), 3.1, true),
                new Block.Display(SafeText.oneLine(edition.subtitle()), 1.45, false),
                new Block.Display(edition.largePrint() ? "Large print" : "", 1.2, false),
                new Block.Space(0.28),
                new Block.Display(SafeText.oneLine(edition.author()), 1.6, false));
    }

    private List<Block> copyrightPage() {
        String author = SafeText.oneLine(edition.author());
        List<Block> blocks =
                new ArrayList<>(List.of(new Block.Part("", false), new Block.Space(edition.largePrint() ? 0.45 : 0.7)));
        Stream<String> notice = edition.copyright().isBlank()
                ? Stream.of(
                        author.isEmpty() ? "" : "Copyright © " + author,
                        "All rights reserved. No part of this book may be copied without permission.")
                : edition.copyright().lines().map(SafeText::oneLine);
        Stream.concat(Stream.of(shownTitle()), notice.dropWhile(String::isEmpty))
                .forEach(line -> blocks.add(Block.Paragraph.note(line, 0)));
        return blocks;
    }
}
