package dev.ninefold.service.solver;

import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.worker.WorkerLifecycle;
import dev.ninefold.solve.Solver;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.jboss.logging.Logger;

/** Makes this process's worker take tickets for solving, counting, checking and transforming. */
@Singleton
final class SolverService {
    private static final Logger LOG = Logger.getLogger(SolverService.class);

    void start(@Observes StartupEvent event, WorkerLifecycle worker) {
        int lanes = Solver.startLanes();
        LOG.info(lanes > 0 ? "Solving on " + lanes + " vector lanes" : "Solving without vector lanes");
        worker.serve(Service.SOLVER);
    }
}
