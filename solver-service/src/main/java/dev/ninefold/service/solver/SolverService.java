package dev.ninefold.service.solver;

import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.worker.Worker;
import dev.ninefold.solve.Solver;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Multi;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.jboss.logging.Logger;

/** Puts the worker loop on the topics for solving, counting, checking and transforming. */
@Singleton
final class SolverService {
    private static final Logger LOG = Logger.getLogger(SolverService.class);

    void start(
            @Observes StartupEvent event,
            Worker worker,
            @Channel("solver-quick") Multi<Message<byte[]>> quick,
            @Channel("solver-bulk-1") Multi<Message<byte[]>> bulk1,
            @Channel("solver-bulk-2") Multi<Message<byte[]>> bulk2,
            @Channel("solver-bulk-3") Multi<Message<byte[]>> bulk3,
            @Channel("solver-bulk-4") Multi<Message<byte[]>> bulk4) {
        int lanes = Solver.startLanes();
        LOG.info(lanes > 0 ? "Solving on " + lanes + " vector lanes" : "Solving without vector lanes");
        worker.serve(Service.SOLVER, quick, List.of(bulk1, bulk2, bulk3, bulk4));
    }
}
