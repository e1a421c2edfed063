package dev.ninefold.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.Samples;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class EstimatorTest {
    private static final Grid EMPTY = Grid.empty(Layout.classic());

    private static boolean covers(Estimate estimate, String count) {
        BigInteger truth = new BigInteger(count);
        return estimate.low().compareTo(truth) <= 0 && truth.compareTo(estimate.high()) <= 0;
    }

    @Test
    void theIntervalCoversTheTrueCountAtItsStatedRate() {
        Estimator estimator = new Estimator(Budget.of(30_000));
        List<Estimate> estimates = LongStream.range(0, 100)
                .mapToObj(seed -> estimator.estimate(Grid.empty(Layouts.of(6)), seed))
                .toList();
        assertThat(estimates).noneMatch(Estimate::exact);
        assertThat(estimates)
                .allMatch(each -> each.high().doubleValue() < 1.2 * each.low().doubleValue());
        // A true rate of 95% falls below 89 in 100 less than once in 200 times.
        assertThat(estimates.stream().filter(each -> covers(each, "28200960"))).hasSizeGreaterThanOrEqualTo(89);
    }

    @Test
    void theEmptyGridIsNearFelgenhauerAndJarvisAndTheSeedDecidesHowNear() {
        Estimator estimator = new Estimator(Budget.of(400_000));
        Estimate estimate = estimator.estimate(EMPTY, 1);
        assertThat(estimate.solutions().doubleValue() / 6.670903752e21).isBetween(0.94, 1.06);
        assertThat(estimator.estimate(EMPTY, 1)).isEqualTo(estimate);
        assertThat(estimator.estimate(EMPTY, 2)).isNotEqualTo(estimate);
    }

    @Test
    void whatCanBeCountedIsNotGuessedAt() {
        Estimator estimator = new Estimator(Budget.of(1_000_000));
        BigInteger count = BigInteger.valueOf(288);
        assertThat(estimator.estimate(Grid.empty(Layouts.of(4)), 0))
                .isEqualTo(new Estimate(Status.MULTIPLE, count, count, count, true));
        assertThat(estimator.estimate(Grid.parse(Samples.PUZZLE), 0).solutions())
                .isOne();
        assertThat(estimator.estimate(Grid.parse(Samples.UNSOLVABLE), 0).status())
                .isEqualTo(Status.NONE);
        assertThat(estimator.estimate(Grid.parse(Samples.CLASHING), 0).status()).isEqualTo(Status.INVALID);
    }

    @Test
    void tooFewProbesGiveNoInterval() {
        assertThat(new Estimator(Budget.of(1000)).estimate(EMPTY, 0).status()).isEqualTo(Status.LIMIT);
    }
}
