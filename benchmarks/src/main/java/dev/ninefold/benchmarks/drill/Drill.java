package dev.ninefold.benchmarks.drill;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.benchmarks.Arguments;
import dev.ninefold.benchmarks.rig.Backstage;
import dev.ninefold.benchmarks.rig.Client;
import dev.ninefold.benchmarks.rig.Patience;
import dev.ninefold.benchmarks.rig.Rig;
import dev.ninefold.benchmarks.rig.Server;
import dev.ninefold.benchmarks.rig.Together;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs solve, grade and generate jobs without a break while servers are killed, paused and stopped. It fails unless
 * every job's output is that of a local run, and the gateways know of no other job.
 */
public final class Drill {
    /** What a drill did. It returns only if nothing was lost. */
    public record Summary(Map<String, Integer> faults, int jobs, int failedUploads) {}

    private final Rig rig;
    private final long seed;

    public Drill(Rig rig, long seed) {
        this.rig = rig;
        this.seed = seed;
    }

    public static void main(String[] arguments) throws Exception {
        Arguments given = new Arguments(arguments);
        int faults = Integer.parseInt(given.value("--faults", "200"));
        long seed = Long.parseLong(given.value("--seed", "1"));
        int ofStandalone = Math.ceilDiv(faults, 20);
        long start = System.nanoTime();
        try (Rig rig = Rig.inCheckout("drill")) {
            System.out.println(new Drill(rig, seed).onStandalone(ofStandalone));
            System.out.println(new Drill(rig, seed).onCluster(faults - ofStandalone));
        }
        System.out.printf("Every output was that of a local run. %.0f s%n", Patience.secondsSince(start));
    }

    /** Strikes a whole standalone. */
    public Summary onStandalone(int faults) throws Exception {
        try (rig) {
            List<Customer> customers = customers();
            List<Server> standalone = List.of(rig.set("JAVA_OPTS", Rig.THRIFTY).standalone());
            return run(customers, standalone, Map.of(saboteur("standalone", standalone), faults));
        }
    }

    /** Strikes three brokers, two gateways and four workers. A server of each kind may be down at the same time. */
    public Summary onCluster(int faults) throws Exception {
        try (rig) {
            List<Customer> customers = customers();
            rig.set("JAVA_OPTS", Rig.THRIFTY).set("NINEFOLD_TOPICS_PARTITIONS", "3");
            List<Server> brokers = rig.brokers(3);
            rig.awaitReady();
            List<Server> gateways = List.of(rig.service("gateway").awaitReady(), rig.service("gateway"));
            List<Server> workers = new ArrayList<>();
            for (String role : List.of("solver", "solver", "grader", "generator")) {
                workers.add(rig.service(role, "--threads=1"));
            }
            try (Backstage backstage = new Backstage(rig)) {
                Saboteur ofBrokers = new Saboteur(
                        "broker",
                        seed,
                        random ->
                                brokers.get(random.nextBoolean() ? backstage.journalLeader() - 1 : random.nextInt(3)));
                int few = faults / 4;
                int some = faults / 3;
                return run(
                        customers,
                        gateways,
                        Map.of(
                                ofBrokers,
                                few,
                                saboteur("gateway", gateways),
                                some,
                                saboteur("worker", workers),
                                faults - few - some));
            }
        }
    }

    private Saboteur saboteur(String kind, List<Server> servers) {
        return new Saboteur(kind, seed, Saboteur.Victims.among(servers));
    }

    private List<Customer> customers() throws IOException, InterruptedException {
        Path few = rig.run("generate", "-n=1000", "--minimal", "--seed=" + seed).result();
        Path many = Files.writeString(
                rig.folder().resolve("many.txt"),
                Files.readString(few).concat("123\n").repeat(20));
        return List.of(
                new Customer(rig, "solve", many),
                new Customer(rig, "grade", few),
                new Customer(rig, "generate", null, "count=300", "level=medium", "seed=" + seed));
    }

    private Summary run(List<Customer> customers, List<Server> gateways, Map<Saboteur, Integer> saboteurs)
            throws Exception {
        rig.awaitReady();
        AtomicInteger striking = new AtomicInteger(saboteurs.size());
        List<Together.Part> parts = new ArrayList<>();
        saboteurs.forEach((saboteur, faults) -> parts.add(() -> {
            saboteur.strike(faults);
            striking.decrementAndGet();
        }));
        customers.forEach(customer -> parts.add(() -> {
            do {
                customer.orderOnce(gateways);
            } while (striking.get() > 0);
        }));
        Together.run(parts);

        Set<String> checked = new HashSet<>();
        customers.forEach(customer -> checked.addAll(customer.jobs()));
        for (Server gateway : gateways) {
            Set<String> listed = listedJobs(gateway.awaitReady().client());
            if (!listed.equals(checked)) {
                throw new IllegalStateException(gateway + " lists " + listed + ", but the jobs were " + checked);
            }
        }
        Map<String, Integer> faults = new TreeMap<>();
        saboteurs.keySet().forEach(saboteur -> faults.putAll(saboteur.tally()));
        return new Summary(
                faults,
                checked.size(),
                customers.stream().mapToInt(Customer::failedUploads).sum());
    }

    private static Set<String> listedJobs(Client client) throws IOException, InterruptedException {
        Set<String> ids = new HashSet<>();
        for (String path = "/v1/jobs"; ; ) {
            JsonNode page = Client.json(client.get(path));
            page.path("jobs").forEach(job -> ids.add(job.path("id").asText()));
            if (!page.hasNonNull("next")) {
                return ids;
            }
            path = "/v1/jobs?after=" + page.path("next").asText();
        }
    }
}
