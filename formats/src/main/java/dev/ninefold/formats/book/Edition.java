package dev.ninefold.formats.book;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What makes a book more than pages of grids. Start from {@link #builder()}. Any of the texts may be empty.
 *
 * @param frontMatter whether it has title and copyright pages, contents, how to play, and a page to open each chapter
 * @param subtitle for the title page; without one, the line under each chapter's heading
 * @param copyright the lines of the copyright page, in place of one that names the author
 * @param preface plain text, with an empty line between paragraphs
 * @param names one chapter for each, to which the puzzles are dealt in turn
 * @param largePrint whether no type is under 16 points
 * @param only absent for the whole book
 * @param fonts TrueType files, tried in turn for what Roboto lacks in a PDF
 */
public record Edition(
        boolean frontMatter,
        String subtitle,
        String author,
        String copyright,
        String preface,
        @Nullable ChapterBy chapterBy,
        List<String> names,
        boolean largePrint,
        @Nullable Half only,
        List<Path> fonts) {

    public static final Edition PLAIN = builder().build();

    public Edition {
        names = List.copyOf(names);
        fonts = List.copyOf(fonts);
        if (chapterBy != null && !names.isEmpty()) {
            throw new IllegalArgumentException("the names make the chapters, so nothing else can");
        }
    }

    public static Builder builder() {
        return new Builder();
    }

    public boolean hasChapters() {
        return chapterBy != null || !names.isEmpty();
    }

    /** Each method sets the component of its name. */
    public static final class Builder {

        private boolean frontMatter;
        private String subtitle = "";
        private String author = "";
        private String copyright = "";
        private String preface = "";
        private @Nullable ChapterBy chapterBy;
        private List<String> names = List.of();
        private boolean largePrint;
        private @Nullable Half only;
        private List<Path> fonts = List.of();

        private Builder() {}

        public Builder frontMatter(boolean value) {
            frontMatter = value;
            return this;
        }

        public Builder subtitle(String value) {
            subtitle = value;
            return this;
        }

        public Builder author(String value) {
            author = value;
            return this;
        }

        public Builder copyright(String value) {
            copyright = value;
            return this;
        }

        public Builder preface(String value) {
            preface = value;
            return this;
        }

        public Builder chapterBy(@Nullable ChapterBy value) {
            chapterBy = value;
            return this;
        }

        public Builder names(List<String> value) {
            names = value;
            return this;
        }

        public Builder largePrint(boolean value) {
            largePrint = value;
            return this;
        }

        public Builder only(@Nullable Half value) {
            only = value;
            return this;
        }

        public Builder fonts(List<Path> value) {
            fonts = value;
            return this;
        }

        public Edition build() {
            return new Edition(
                    frontMatter, subtitle, author, copyright, preface, chapterBy, names, largePrint, only, fonts);
        }
    }
}
