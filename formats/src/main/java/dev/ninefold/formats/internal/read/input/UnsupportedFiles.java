package dev.ninefold.formats.internal.read.input;

/** Kinds of file that are not read, told by their first bytes so that the refusal can name them. */
public final class UnsupportedFiles {
    private static final String[][] SIGNATURES = {
        {"%PDF-", "a PDF document"},
        {"{\\rtf", "an RTF document"},
        {"\u0089PNG", "a PNG picture"},
        {"\u00FF\u00D8\u00FF", "a JPEG picture"},
        {"GIF8", "a GIF picture"},
        {"\u00D0\u00CF\u0011\u00E0", "an old Excel (.xls) or Word file, or one with a password"},
        {"PAR1", "a Parquet file"},
        {"ARROW1", "an Arrow file"},
        {"SQLite format", "an SQLite database"},
        {"\u0093NUMPY", "a NumPy array"},
        {"BZh9", "a bzip2 archive"},
        {"\u00FD7zXZ", "an xz archive"},
        {"(\u00B5/\u00FD", "a Zstandard archive"},
        {"7z\u00BC\u00AF", "a 7-Zip archive"},
        {"Rar!", "a RAR archive"}
    };

    private UnsupportedFiles() {}

    /** Takes a file's first bytes, each as one character. */
    public static void refuse(String start) throws RefusedInputException {
        for (String[] signature : SIGNATURES) {
            if (start.startsWith(signature[0])) {
                throw refusal(signature[1]);
            }
        }
    }

    public static RefusedInputException refusal(String kind) {
        return new RefusedInputException(
                "no puzzle found: this is " + kind + ", which is not read; save its puzzles as text, CSV or JSON");
    }
}
