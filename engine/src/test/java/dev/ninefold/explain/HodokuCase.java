package dev.ninefold.explain;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.testing.SharedData;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A position from HoDoKu's regression library, with what a technique must find in it. */
record HodokuCase(
        String code,
        Technique technique,
        Grid givens,
        Grid filled,
        List<Candidate> removed,
        List<Candidate> eliminations,
        List<Candidate> placements) {
    private static final String CODES = """
            full-house 0000, hidden-single 0002, naked-single 0003, pointing 0100, claiming 0101,
            naked-pair 0110 0200, naked-triple 0111 0201, naked-quad 0202,
            hidden-pair 0210, hidden-triple 0211, hidden-quad 0212,
            x-wing 0300, swordfish 0301, jellyfish 0302,
            finned-x-wing 0310 0320, finned-swordfish 0311 0321, finned-jellyfish 0312 0322,
            franken-fish 0330 0331 0332 0340 0341 0342,
            skyscraper 0400, two-string-kite 0401 0404, empty-rectangle 0402 0405, turbot-fish 0403,
            simple-colors 0500 0501, multi-colors 0502 0503,
            unique-rectangle 0600 0601 0602 0603 0604 0605, hidden-rectangle 0606, avoidable-rectangle 0607 0608,
            bug 0610, x-chain 0701, xy-chain 0702, remote-pair 0703, aic 0706 0707 0708 0709 0710 0711,
            xy-wing 0800, xyz-wing 0801, w-wing 0803,
            als-xz 0901, als-xy-wing 0902, als-chain 0903, death-blossom 0904, sue-de-coq 1101""";

    /** The cases whose technique we have. A Siamese fish, with a fifth digit in its code, is two finned ones. */
    static List<HodokuCase> all() {
        Map<String, Technique> techniques = new HashMap<>();
        for (String entry : CODES.split(",\\s+", -1)) {
            List<String> words = List.of(entry.split(" "));
            words.stream()
                    .skip(1)
                    .forEach(code -> techniques.put(
                            code, Technique.named(words.getFirst()).orElseThrow()));
        }
        return SharedData.lines("techniques/hodoku-cases.txt").stream()
                .map(line -> line.split(":", -1))
                .filter(fields -> techniques.containsKey(fields[1].substring(0, 4)))
                .map(fields -> new HodokuCase(
                        fields[1],
                        techniques.get(fields[1].substring(0, 4)),
                        Grid.parse(fields[3].replaceAll("\\+\\d", ".")),
                        Grid.parse(fields[3].replace("+", "")),
                        candidates(fields[4]),
                        candidates(fields[5]),
                        candidates(fields[6])))
                .toList();
    }

    private static List<Candidate> candidates(String triples) {
        return Stream.of(triples.split(" "))
                .filter(triple -> !triple.isEmpty())
                .map(t -> new Candidate((t.charAt(1) - '1') * 9 + t.charAt(2) - '1', t.charAt(0) - '0'))
                .toList();
    }

    boolean mustFindNothing() {
        return code.endsWith("-x");
    }

    Game game() {
        int[] marks = new int[81];
        Arrays.fill(marks, givens.layout().allDigits());
        removed.forEach(candidate -> marks[candidate.cell()] &= ~(1 << (candidate.digit() - 1)));
        return new Game(givens.withMarks(marks), filled, Symbols.STANDARD);
    }

    boolean isMetBy(List<Step> steps) {
        return mustFindNothing()
                ? steps.isEmpty()
                : steps.stream()
                                .flatMap(step -> step.eliminations().stream())
                                .toList()
                                .containsAll(eliminations)
                        && steps.stream()
                                .flatMap(step -> step.placements().stream())
                                .toList()
                                .containsAll(placements);
    }
}
