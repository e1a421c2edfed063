package dev.ninefold.benchmarks.grade;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.BenchmarkPuzzle;
import dev.ninefold.grade.Effort;
import dev.ninefold.grade.Grade;
import dev.ninefold.grade.Grader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.apache.commons.math3.stat.regression.OLSMultipleLinearRegression;

/**
 * Fits the weights of {@link Effort} to a CSV file with the columns {@code puzzle} and {@code mean_seconds}, and
 * cross-validates them. The three parts of effort were chosen by looking at the odd rows of the published times, so
 * only the even rows are truly held out.
 */
public final class EffortFit {
    private static final int FOLDS = 10;
    private static final int REPEATS = 20;

    private record Game(Grade.Rated grade, double seconds) {
        double[] parts() {
            Effort effort = grade.effort();
            return new double[] {effort.blanks(), effort.search(), effort.deduction()};
        }

        double predict(double[] weights) {
            double[] parts = parts();
            return IntStream.range(0, parts.length)
                    .mapToDouble(i -> weights[i] * parts[i])
                    .sum();
        }
    }

    private EffortFit() {}

    public static void main(String[] arguments) throws IOException {
        List<Game> games = read(new BenchmarkArguments(arguments).only().file(0));
        double[] weights = fit(games);
        System.out.printf(
                "%d puzzles: seconds = %.2f blanks + %.2f search + %.2f deduction%n",
                games.size(), weights[0], weights[1], weights[2]);
        System.out.println("Spearman correlation with the mean time:");
        print("rating", spearman(games, game -> game.grade().rating().value()));
        print("effort as shipped", spearman(games, game -> game.grade().effort().minutes()));
        double[] fromOddRows = fit(select(games, i -> i % 2 == 0));
        List<Game> evenRows = select(games, i -> i % 2 == 1);
        print("even rows, fitted on odd rows", spearman(evenRows, game -> game.predict(fromOddRows)));
        DoubleSummaryStatistics validated = IntStream.range(0, REPEATS)
                .mapToDouble(seed -> crossValidate(games, seed))
                .summaryStatistics();
        print(FOLDS + "-fold cross-validation", validated.getAverage());
        System.out.printf("  (%.3f to %.3f over %d splits)%n", validated.getMin(), validated.getMax(), REPEATS);
    }

    private static List<Game> read(Path file) throws IOException {
        Grader grader = new Grader();
        return BenchmarkPuzzle.read(file).stream()
                .map(row -> new Game(
                        (Grade.Rated) grader.grade(row.puzzle()), Double.parseDouble(row.column("mean_seconds"))))
                .toList();
    }

    /** Least squares on the relative error, since slow times scatter more than quick ones. */
    private static double[] fit(List<Game> games) {
        double[][] shares = games.stream()
                .map(game -> Arrays.stream(game.parts())
                        .map(part -> part / game.seconds())
                        .toArray())
                .toArray(double[][]::new);
        OLSMultipleLinearRegression regression = new OLSMultipleLinearRegression();
        regression.setNoIntercept(true);
        regression.newSampleData(games.stream().mapToDouble(_ -> 1).toArray(), shares);
        return regression.estimateRegressionParameters();
    }

    /** Each game is predicted by weights that were fitted without its fold. */
    private static double crossValidate(List<Game> all, int seed) {
        List<Game> games = new ArrayList<>(all);
        Collections.shuffle(games, new Random(seed));
        List<double[]> weights = IntStream.range(0, FOLDS)
                .mapToObj(fold -> fit(select(games, i -> i % FOLDS != fold)))
                .toList();
        return spearman(
                games,
                IntStream.range(0, games.size())
                        .mapToDouble(i -> games.get(i).predict(weights.get(i % FOLDS)))
                        .toArray());
    }

    private static List<Game> select(List<Game> games, IntPredicate rows) {
        return IntStream.range(0, games.size())
                .filter(rows)
                .mapToObj(games::get)
                .toList();
    }

    private static double spearman(List<Game> games, ToDoubleFunction<Game> figure) {
        return spearman(games, games.stream().mapToDouble(figure).toArray());
    }

    private static double spearman(List<Game> games, double[] figures) {
        return new SpearmansCorrelation()
                .correlation(figures, games.stream().mapToDouble(Game::seconds).toArray());
    }

    private static void print(String name, double correlation) {
        System.out.printf("  %-32s %.3f%n", name, correlation);
    }
}
