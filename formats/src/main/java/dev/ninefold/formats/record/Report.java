package dev.ninefold.formats.record;

/** What a job's results are about. A format that shows less than the whole record needs this to choose. */
public enum Report {
    /** The answer is a solution. */
    SOLUTION,
    /** The fields are {@code count} and {@code exact}. */
    COUNT;

    /** The field under which a result's answer is written. */
    public String answerName() {
        return "solution";
    }
}
