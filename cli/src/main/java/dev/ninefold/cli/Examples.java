package dev.ninefold.cli;

import dev.ninefold.jobs.Operation;

/** The examples at the foot of each help page. */
final class Examples {
    static final String[] OVERVIEW = {
        "  ninefold solve puzzles.txt", "  ninefold serve", "  ninefold solve --help",
    };

    static final String[] SERVE = {
        "  ninefold serve",
        "  ninefold serve --port 9000 --data ./ninefold-data",
        "  ninefold serve solver --kafka 127.0.0.1:9092 --threads 8",
    };

    static final String[] JOBS = {
        "  ninefold jobs list",
        "  ninefold jobs results ID -o solved.jsonl",
        "  ninefold jobs cancel ID",
        "  ninefold jobs erase ID",
    };

    private Examples() {}

    static String[] of(Operation operation) {
        return switch (operation) {
            case SOLVE ->
                new String[] {
                    "  ninefold solve ..4..723...2.....8..3.12.4....6...2....45...18....3.6.2....1.......3..85..9......",
                    "  ninefold solve puzzles.txt.gz -o solved.jsonl",
                    "  ninefold solve --all --limit 100 puzzle.txt",
                    "  ninefold solve --strategy mrv --format csv puzzles.txt",
                    "  cat puzzles.txt | ninefold solve --server http://127.0.0.1:8080",
                };
            case CHECK -> new String[] {"  ninefold check draft.txt", "  ninefold check puzzles.txt --format jsonl"};
            case GRADE -> new String[] {"  ninefold grade puzzles.txt", "  ninefold grade data-set.csv -o graded.csv"};
            case EXPLAIN ->
                new String[] {"  ninefold explain puzzle.txt --legend", "  ninefold explain --no-spoilers puzzle.txt"};
            case HINT ->
                new String[] {"  ninefold hint game.json", "  ninefold hint --all --technique x-wing pencil-marks.txt"};
            case GENERATE ->
                new String[] {
                    "  ninefold generate -n 1000 --level difficult --seed 7 -o bank.jsonl",
                    "  ninefold generate -n 200 --level medium --symmetry rotate180 --solutions -o book.pdf",
                    "  ninefold generate --requires swordfish",
                    "  ninefold generate --variant jigsaw --size 6",
                };
            case TRANSFORM ->
                new String[] {
                    "  ninefold transform --canonical puzzles.txt | sort -u",
                    "  ninefold transform --minimize --shuffle --seed 7 puzzles.txt"
                };
            case COUNT ->
                new String[] {
                    "  ninefold count puzzles.txt",
                    "  ninefold count --limit 0 puzzles.txt",
                    "  ninefold count --estimate --seed 1 sparse.txt"
                };
            case RENDER ->
                new String[] {
                    "  ninefold render puzzles.txt --format pretty --legend",
                    "  ninefold render easy.jsonl hard.jsonl --title 'Winter Sudoku' --solutions -o book.pdf",
                    "  ninefold render puzzles.txt -o pictures/",
                };
        };
    }
}
