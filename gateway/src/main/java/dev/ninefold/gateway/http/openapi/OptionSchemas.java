package dev.ninefold.gateway.http.openapi;

import static org.eclipse.microprofile.openapi.OASFactory.createSchema;

import dev.ninefold.formats.book.ChapterBy;
import dev.ninefold.formats.book.Half;
import dev.ninefold.formats.book.SortKey;
import dev.ninefold.formats.write.Book;
import dev.ninefold.gateway.http.endpoints.LayoutView;
import dev.ninefold.gateway.journal.JobState;
import dev.ninefold.grid.House;
import dev.ninefold.grid.WallsAndShading;
import dev.ninefold.jobs.Catalog;
import dev.ninefold.jobs.option.GenerateOptions;
import dev.ninefold.jobs.option.Option;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;

/** The OpenAPI schemas of enums and of options' values, derived from the Java types that define them. */
final class OptionSchemas {
    private OptionSchemas() {}

    /** A schema for each enum, under the name by which other schemas refer to it. */
    static Map<String, Schema> tables() {
        Map<String, Schema> schemas = new TreeMap<>();
        Stream.concat(
                        Catalog.tables().stream(),
                        Stream.of(JobState.class, WallsAndShading.Shade.class, LayoutView.Wall.class))
                .forEach(table -> schemas.put(table.getSimpleName(), oneOf(names(table))));
        schemas.put("HouseKind", oneOf(names(House.Kind.class)));
        return schemas;
    }

    static Schema of(Option<?> option) {
        return switch (option.name()) {
            case "format" -> ref("Format");
            case "sort" -> oneOf(names(SortKey.class));
            case "chapter-by" -> oneOf(names(ChapterBy.class));
            case "only" -> oneOf(names(Half.class));
            case "requires", "technique", "stop-before" -> ref("Technique");
            case "strategy" -> ref("Strategy");
            case "symmetry" -> ref("Symmetry");
            case "twist" -> ref("Twist");
            case "level" -> either("Level", levelAliases());
            case "variant" -> {
                Schema name = either("Variant", Stream.of("classic"));
                yield listOf(option.equals(GenerateOptions.VARIANT) ? name.addAnyOf(ref("PuzzleKind")) : name);
            }
            case "inference" -> listOf(either("Technique", Stream.of("ac3")));
            case "per-page" -> createSchema().addType(SchemaType.INTEGER).enumeration(List.copyOf(Book.PER_PAGE));
            default -> {
                if (option.label().equals("N")) {
                    yield createSchema().addType(SchemaType.INTEGER).format("int64");
                }
                yield createSchema().addType(option.isFlag() ? SchemaType.BOOLEAN : SchemaType.STRING);
            }
        };
    }

    static Schema ref(String name) {
        return createSchema().ref("#/components/schemas/" + name);
    }

    static Schema listOf(Schema item) {
        return createSchema().addType(SchemaType.ARRAY).items(item);
    }

    private static Stream<String> levelAliases() {
        return Stream.concat(
                Stream.of("any"),
                IntStream.rangeClosed(1, Catalog.current().levels().size()).mapToObj(Integer::toString));
    }

    private static Schema either(String table, Stream<String> others) {
        return createSchema().addAnyOf(ref(table)).addAnyOf(oneOf(others));
    }

    private static Schema oneOf(Stream<String> names) {
        return createSchema().addType(SchemaType.STRING).enumeration(List.copyOf(names.toList()));
    }

    private static Stream<String> names(Class<? extends Enum<?>> table) {
        return Stream.of(table.getEnumConstants()).map(value -> value.toString().toLowerCase(Locale.ROOT));
    }
}
