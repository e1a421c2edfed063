package dev.ninefold.explain;

import dev.ninefold.logic.Technique;

/** Techniques that argue alike, each with its idea in words that name no digit. */
enum Family {
    FULL_HOUSE("only one cell is still empty"),
    HIDDEN_SINGLE("one of the missing digits fits in only one cell"),
    NAKED_SINGLE("one cell has only one candidate left"),
    LOCKED("all places of a digit in one house also lie in a second house"),
    NAKED_SUBSET("some cells of a house have only as many candidates between them as they can hold"),
    HIDDEN_SUBSET("some digits have only as many places in a house as they need"),
    FISH("the places of one digit in some parallel lines fit into as many crossing lines"),
    TURBOT("a digit has two places in each of two houses, and one place of each pair sees the other"),
    EMPTY_RECTANGLE(
            "the places of a digit in a box lie on two lines, and one of them meets a line with only two places"),
    COLORS("wherever a digit has only two places in a house, give them opposite colors"),
    WING("whichever digit the first cell takes, the same digit turns up in the pattern"),
    W_WING("two cells have the same two candidates, and a house with two places for one of them joins the cells"),
    REMOTE_PAIR("cells with the same two candidates form a path, along which the digits alternate"),
    RECTANGLE("these cells cannot all be left with the same two digits, or the puzzle would have two solutions"),
    HIDDEN_RECTANGLE("one candidate would force two digits into all four corners, and give the puzzle two solutions"),
    GRAVE("nearly every empty cell has two candidates, and one of the extra ones must be true"),
    SUE_DE_COQ("cells where two houses cross share just enough digits with some partners in each house"),
    ALS("two sets of cells each have one digit too many, and they cannot both hold a digit that they share"),
    EXCLUSION("try the ways to fill a few cells together, and strike out those that leave another cell with nothing"),
    ALTERNATING("suppose that a candidate is false, and follow what is forced until another is true"),
    CYCLE("follow what a candidate forces until the chain closes into a loop"),
    FORCING("follow what each case forces, until the cases agree or one contradicts itself");

    private final String idea;

    Family(String idea) {
        this.idea = idea;
    }

    String idea() {
        return idea;
    }

    static Family of(Technique technique) {
        return switch (technique) {
            case FULL_HOUSE -> FULL_HOUSE;
            case HIDDEN_SINGLE -> HIDDEN_SINGLE;
            case NAKED_SINGLE -> NAKED_SINGLE;
            case POINTING, CLAIMING, DIRECT_POINTING, DIRECT_CLAIMING -> LOCKED;
            case NAKED_PAIR, NAKED_TRIPLE, NAKED_QUAD -> NAKED_SUBSET;
            case HIDDEN_PAIR, HIDDEN_TRIPLE, HIDDEN_QUAD, DIRECT_HIDDEN_PAIR, DIRECT_HIDDEN_TRIPLE -> HIDDEN_SUBSET;
            case X_WING, SWORDFISH, JELLYFISH, FINNED_X_WING, FINNED_SWORDFISH, FINNED_JELLYFISH -> FISH;
            case SKYSCRAPER, TWO_STRING_KITE, TURBOT_FISH -> TURBOT;
            case EMPTY_RECTANGLE -> EMPTY_RECTANGLE;
            case SIMPLE_COLORS -> COLORS;
            case XY_WING, XYZ_WING -> WING;
            case W_WING -> W_WING;
            case REMOTE_PAIR -> REMOTE_PAIR;
            case UNIQUE_RECTANGLE, UNIQUE_LOOP -> RECTANGLE;
            case HIDDEN_RECTANGLE -> HIDDEN_RECTANGLE;
            case BUG -> GRAVE;
            case SUE_DE_COQ -> SUE_DE_COQ;
            case ALS_XZ -> ALS;
            case ALIGNED_PAIR_EXCLUSION, ALIGNED_TRIPLE_EXCLUSION -> EXCLUSION;
            case X_CHAIN, XY_CHAIN, AIC, FORCING_X_CHAIN, FORCING_CHAIN -> ALTERNATING;
            case X_CYCLE, Y_CYCLE, CYCLE -> CYCLE;
            case NISHIO,
                    CELL_FORCING_CHAIN,
                    REGION_FORCING_CHAIN,
                    DYNAMIC_FORCING_CHAIN,
                    DYNAMIC_FORCING_CHAIN_PLUS,
                    NESTED_FORCING_CHAIN -> FORCING;
        };
    }
}
