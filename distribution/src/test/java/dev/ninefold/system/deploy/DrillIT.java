package dev.ninefold.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.benchmarks.drill.FaultDrill;
import dev.ninefold.system.UnpackedArchive;
import org.junit.jupiter.api.Test;

/** The short form of {@code benchmarks/run drill}, which throws if any output differs from a local run's. */
class DrillIT {
    @Test
    void aClusterLosesNothing() throws Exception {
        FaultDrill.Summary summary = new FaultDrill(UnpackedArchive.newCluster("drill-cluster"), 1).onCluster(8);
        assertThat(summary.faults())
                .containsKeys("broker kill", "broker power cut", "dispatcher kill", "worker kill", "worker pause");
        assertThat(summary.jobs()).isGreaterThanOrEqualTo(3);
    }

    @Test
    void aStandaloneLosesNothing() throws Exception {
        FaultDrill.Summary summary = new FaultDrill(UnpackedArchive.newCluster("drill-standalone"), 1).onStandalone(2);
        assertThat(summary.faults()).containsKeys("standalone power cut", "standalone poisonous chunk");
        assertThat(summary.jobs()).isGreaterThanOrEqualTo(3);
    }
}
