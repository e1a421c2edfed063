package dev.ninefold.testing;

/** One classic puzzle of each kind of answer. */
public final class Samples {
    public static final String PUZZLE =
            "..4..723...2.....8..3.12.4....6...2....45...18....3.6.2....1.......3..85..9......";
    public static final String SOLUTION =
            "514867239762394158983512647145679823326458791897123564258941376471236985639785412";

    /** Row 1 has two 4s. */
    public static final String CLASHING = "4" + PUZZLE.substring(1);

    /** The last cell of row 1 can only be 9, which its column has already. */
    public static final String UNSOLVABLE = "12345678." + "........9" + ".".repeat(63);

    public static final String AMBIGUOUS = PUZZLE.replaceFirst("4", ".");

    private Samples() {}
}
