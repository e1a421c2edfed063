package dev.ninefold.formats.write;

import dev.ninefold.formats.record.Report;

/** The grid that a format draws when it has room for one. */
enum Subject {
    /** The result is its words. A text format shows those alone, and a page shows them under the puzzle. */
    WORDS,
    PUZZLE,
    /** The puzzle, filled in with the answer. */
    SOLVED,
    /** The answer, as a puzzle in its own right. */
    REWRITTEN;

    static Subject of(Report report) {
        return switch (report) {
            case REGEX, COUNT, CHECK, EXPLANATION, HINT, OPEN_STEPS -> WORDS;
            case GRADE, PUZZLE -> PUZZLE;
            case SOLUTION -> SOLVED;
            case REWRITE -> REWRITTEN;
        };
    }

    /** The field under which a result's answer is written. */
    String answerName() {
        return this == REWRITTEN ? "result" : "solution";
    }
}
