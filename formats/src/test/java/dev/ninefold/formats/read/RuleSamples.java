package dev.ninefold.formats.read;

import dev.ninefold.grid.Rule;
import java.util.List;

/** Rules of every kind that fit a 9x9 grid. They need not have a solution. */
final class RuleSamples {
    static final List<Rule> ALL = Rule.parseAll("""
            cage:15:r1c1,r1c2; cage::r9c1,r9c2; region::r2c2,r5c5,r8c8; clone::r1c1,r1c2,r5c5,r5c6;
            quad:3,4,4:r1c1,r1c2,r2c1,r2c2; quad:7:r4c4,r4c5,r5c4,r5c5; thermo::r2c1,r2c2,r3c3;
            slow-thermo::r3c1,r3c2; arrow::r4c1,r4c2,r4c3; arrow:2:r5c2,r5c1,r6c3,r7c3; double-arrow::r6c1,r6c2,r6c3;
            whisper::r7c1,r7c2; whisper:4:r7c4,r7c5; renban::r8c1,r8c2,r9c2,r8c1; nabner::r9c4,r9c5;
            palindrome::r1c4,r2c5,r3c6; between::r1c7,r1c8,r1c9; region-sum::r2c6,r2c7,r2c8;
            entropic::r3c7,r3c8,r3c9; modular::r4c7,r4c8,r4c9; zipper::r5c7,r5c8,r5c9;
            difference::r6c7,r6c8; difference:3:r6c8,r6c9; ratio::r7c7,r7c8; xv:X:r8c7,r8c8; xv:V:r8c8,r8c9;
            greater::r9c7,r9c8; greater::r9c9,r8c9; odd::r1c5,r2c4; odd::r3c5; even::r4c6; minimum::r6c5;
            maximum::r7c6,r8c6; row-index::r1c3; column-index::r2c3,r3c4; box-index::r9c6;
            little-killer:12:r1c3,r2c2,r3c1; little-killer:4:r9c9; sandwich:0:r0c1; x-sum:20:r3c10;
            skyscraper:3:r10c4""");

    private RuleSamples() {}
}
