package dev.ninefold.system;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class ArchitectureTest {
    private static final String[] OUTSIDE_THE_ENGINE = Stream.of(
                    "formats", "jobs", "messaging", "gateway", "service", "standalone", "cli", "benchmarks")
            .map(name -> "dev.ninefold." + name + "..")
            .toArray(String[]::new);

    private static final Path ROOT = Path.of(System.getProperty("ninefold.root"));
    private static final int MOST_CLASSES_IN_A_PACKAGE = 16;

    static final List<String> MODULES = List.of(
            "engine",
            "formats",
            "jobs",
            "cli",
            "messaging",
            "gateway",
            "solver-service",
            "grader-service",
            "generator-service",
            "standalone",
            "benchmarks");

    private static Path classesOf(String name) {
        return ROOT.resolve(name).resolve("target/classes");
    }

    private static JavaClasses module(String name) {
        return new ClassFileImporter().importPath(classesOf(name));
    }

    @Test
    void theEngineNeedsOnlyTheJdk() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.ninefold..", "java..", "jdk.incubator.vector..", "org.jspecify..")
                .check(module("engine"));
        noClasses().should().resideInAnyPackage(OUTSIDE_THE_ENGINE).check(module("engine"));
    }

    @ParameterizedTest
    @CsvSource({"formats", "jobs", "cli", "messaging", "gateway", "standalone", "benchmarks"})
    void packagesHaveNoCycles(String name) {
        slices().matching("dev.ninefold.(**)").should().beFreeOfCycles().check(module(name));
    }

    /** A public package of the engine holds both a task's entry point and its values, so its internals use it too. */
    @Test
    void theEnginesTasksHaveNoCyclesAndNorDoTheirParts() {
        JavaClasses engine = module("engine");
        slices().matching("dev.ninefold.(*)..").should().beFreeOfCycles().check(engine);
        slices().matching("dev.ninefold.(**)")
                .that(DescribedPredicate.describe(
                        "are internal", slice -> slice.getNamePart(1).contains("internal")))
                .should()
                .beFreeOfCycles()
                .check(engine);
    }

    @Test
    void techniquesAreKnownOnlyToTheirRegistry() {
        JavaClasses engine = module("engine");
        String[] families = Stream.of("basic", "fish", "wing", "uniqueness", "als", "aic", "chain")
                .map(family -> "dev.ninefold.logic.internal." + family)
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideOutsideOfPackages(families)
                .and()
                .doNotHaveSimpleName("TechniqueRegistry")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(families)
                .check(engine);
        classes()
                .that()
                .haveSimpleName("TechniqueRegistry")
                .should()
                .onlyHaveDependentClassesThat()
                .haveNameMatching(".*\\.(TechniqueRegistry.*|Reasoner|explain\\..*)")
                .check(engine);
    }

    @ParameterizedTest
    @FieldSource("MODULES")
    void noModuleUsesAnothersInternals(String name) {
        JavaClasses own = module(name);
        noClasses()
                .should()
                .dependOnClassesThat(DescribedPredicate.describe(
                        "are another module's internals",
                        type -> type.getName().matches("dev\\.ninefold\\b.*\\.internal\\..*")
                                && !own.contain(type.getName())))
                .check(own);
    }

    @ParameterizedTest
    @CsvSource({"engine", "formats"})
    void aLibraryExportsAllButItsInternals(String name) {
        ModuleDescriptor descriptor =
                ModuleFinder.of(classesOf(name)).findAll().iterator().next().descriptor();

        assertThat(descriptor.exports().stream().map(ModuleDescriptor.Exports::source))
                .containsExactlyInAnyOrderElementsOf(descriptor.packages().stream()
                        .filter(each -> !each.contains(".internal"))
                        .toList());
    }

    @Test
    void packagesAreSmallAndDescribedAndNoNameStandsForTwoClasses() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String name : MODULES) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(name).resolve("src/main/java/dev"))) {
                files.filter(file -> file.toString().endsWith(".java") && !file.endsWith("package-info.java"))
                        .forEach(sources::add);
            }
        }

        assertThat(sources).extracting(Path::getFileName).doesNotHaveDuplicates();
        assertThat(sources.stream().collect(Collectors.groupingBy(Path::getParent)))
                .allSatisfy((folder, files) -> {
                    assertThat(files).hasSizeLessThanOrEqualTo(MOST_CLASSES_IN_A_PACKAGE);
                    assertThat(folder.resolve("package-info.java")).content().startsWith("/**");
                });
    }

    @ParameterizedTest
    @CsvSource({
        "formats, jobs messaging gateway service standalone cli quarkus kafka",
        "jobs, messaging gateway service standalone cli quarkus kafka",
        "cli, messaging gateway service standalone quarkus kafka",
        "messaging, gateway service standalone cli",
        "gateway, service standalone cli logic grade generate",
        "solver-service, gateway standalone cli grader generator",
        "grader-service, gateway standalone cli solver generator",
        "generator-service, gateway standalone cli solver grader"
    })
    void aModuleUsesNothingAboveOrBesideIt(String name, String forbidden) {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(Stream.of(forbidden.split(" "))
                        .map(part -> ".." + part + "..")
                        .toArray(String[]::new))
                .check(module(name));
    }

    @ParameterizedTest
    @CsvSource({"engine", "formats"})
    void noPublicSignatureNamesAnInternalOrIncubatingType(String name) {
        List<String> leaks = module(name).stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC) && !isHidden(type))
                .filter(type -> type.getEnclosingClass()
                        .map(outer -> outer.getModifiers().contains(JavaModifier.PUBLIC))
                        .orElse(true))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(member -> member.getAllInvolvedRawTypes().stream().anyMatch(ArchitectureTest::isHidden))
                .map(member -> member.getFullName())
                .toList();
        assertThat(leaks).isEmpty();
    }

    private static boolean isHidden(JavaClass type) {
        return type.getPackageName().matches(".*\\.(internal|incubator)\\b.*");
    }
}
