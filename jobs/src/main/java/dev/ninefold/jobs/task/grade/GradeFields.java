package dev.ninefold.jobs.task.grade;

import dev.ninefold.formats.record.Fields;
import dev.ninefold.grade.Grade;
import dev.ninefold.grade.Grader;
import dev.ninefold.grade.Ratings;
import dev.ninefold.grid.Grid;

/** A grade as the fields of a record, the same for every operation that shows one. */
public final class GradeFields {
    private GradeFields() {}

    static Fields.Builder of(Ratings ratings) {
        return Fields.builder()
                .put("rating", ratings.rating().value())
                .put("pearl", ratings.pearl().value())
                .put("diamond", ratings.diamond().value())
                .put("level", ratings.level().toString());
    }

    public static Fields of(Grid puzzle, Grade.Rated grade) {
        Fields.Builder fields = of(new Ratings(grade.rating(), grade.pearl(), grade.diamond()));
        grade.hardest().ifPresent(hardest -> fields.put("hardest", hardest.toString()));
        Fields.Builder uses = Fields.builder();
        grade.techniques().forEach((technique, count) -> uses.put(technique.toString(), count.longValue()));
        return fields.put("techniques", uses.build())
                .put("effort", grade.effort().minutes())
                .put("clues", puzzle.clues())
                .put("scale", Grader.scaleOf(puzzle.layout()))
                .build();
    }
}
