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
 * Runs solve, grade and generate jobs without a break while servers are killed, paused, stopped and cut off from power,
 * and chunks kill their workers. It fails unless every job's output is that of a local run, and the gateways know of no
 * other job.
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
        int faults = Integer.parseInt(given.value("--faults", "300"));
        long seed = given.number("--seed", 1);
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
            Saboteur.Victims it = Saboteur.Victims.among(standalone);
            PoisonousJob poison = new PoisonousJob(rig, standalone, standalone);
            Saboteur saboteur = new Saboteur(
                    seed,
                    List.of(
                            Saboteur.powerCut("standalone", it, rig),
                            new Saboteur.Fault("standalone poisonous chunk", _ -> poison.run()),
                            Saboteur.kill("standalone", it),
                            Saboteur.pause("standalone", it),
                            Saboteur.powerCut("standalone", it, rig),
                            Saboteur.terminate("standalone", it)));
            return run(customers, standalone, poison, Map.of(saboteur, faults));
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
                PoisonousJob poison = new PoisonousJob(rig, gateways, workers);
                int few = faults / 4;
                int some = faults / 3;
                return run(
                        customers,
                        gateways,
                        poison,
                        Map.of(
                                ofBrokers(brokers, backstage),
                                few,
                                ofGateways(gateways),
                                some,
                                ofWorkers(workers, poison),
                                faults - few - some));
            }
        }
    }

    private Saboteur ofBrokers(List<Server> brokers, Backstage backstage) {
        Saboteur.Victims victims = random ->
                brokers.get(random.nextBoolean() ? backstage.journalLeader() - 1 : random.nextInt(brokers.size()));
        return new Saboteur(
                seed,
                List.of(
                        Saboteur.kill("broker", victims),
                        Saboteur.powerCut("broker", victims, rig),
                        Saboteur.pause("broker", victims),
                        Saboteur.terminate("broker", victims),
                        Saboteur.pause("broker", victims)));
    }

    private Saboteur ofGateways(List<Server> gateways) {
        Saboteur.Victims any = Saboteur.Victims.among(gateways);
        Saboteur.Victims dispatcher = _ -> dispatcherAmong(gateways);
        return new Saboteur(
                seed,
                List.of(
                        Saboteur.kill("dispatcher", dispatcher),
                        Saboteur.pause("dispatcher", dispatcher),
                        Saboteur.terminate("gateway", any),
                        Saboteur.kill("gateway", any),
                        Saboteur.pause("gateway", any)));
    }

    private static Server dispatcherAmong(List<Server> gateways) throws IOException, InterruptedException {
        List<Server> chosen = new ArrayList<>();
        Patience.until("a dispatcher", () -> {
            for (Server gateway : gateways) {
                if (gateway.client().metric("ninefold_dispatcher") > 0) {
                    chosen.add(gateway);
                }
            }
            return !chosen.isEmpty();
        });
        return chosen.getFirst();
    }

    private Saboteur ofWorkers(List<Server> workers, PoisonousJob poison) {
        Saboteur.Victims any = Saboteur.Victims.among(workers);
        List<Saboteur.Fault> round = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            round.addAll(List.of(
                    Saboteur.kill("worker", any),
                    Saboteur.pause("worker", any),
                    Saboteur.terminate("worker", any),
                    Saboteur.kill("worker", any),
                    Saboteur.pause("worker", any)));
        }
        // One of these is four deaths, and takes as long.
        round.add(new Saboteur.Fault("worker poisonous chunk", _ -> poison.run()));
        return new Saboteur(seed, round);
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

    private Summary run(
            List<Customer> customers, List<Server> gateways, PoisonousJob poison, Map<Saboteur, Integer> saboteurs)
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

        Set<String> checked = new HashSet<>(poison.jobs());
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
