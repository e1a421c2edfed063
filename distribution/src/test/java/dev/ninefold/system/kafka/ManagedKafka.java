package dev.ninefold.system.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.system.UnpackedArchive;
import dev.ninefold.system.kafka.DocumentedKafkaSetup.User;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclBindingFilter;

/**
 * A broker such as a managed service gives: TLS, SASL, ACLs that deny all else, and {@link RefusingTopicPolicy}. Each
 * test should take a prefix of its own, and the topics and permissions for it from {@link DocumentedKafkaSetup}.
 */
final class ManagedKafka implements AutoCloseable {
    private static final String LOGIN = "org.apache.kafka.common.security.scram.ScramLoginModule required ";
    private static final String STORE_PASSWORD = "for-tests";

    private final int port = TestCluster.freePort();
    private final String address = "127.0.0.1:" + port;
    private final TestCluster cluster = UnpackedArchive.newCluster("managed kafka " + port);
    private final String certificate;
    private final Admin operator;

    ManagedKafka() throws Exception {
        Path keys = cluster.folder().resolve("broker.p12");
        certificate = makeCertificate(keys);
        int operatorPort = TestCluster.freePort();
        cluster.start("broker", operatorPort, command(settings(keys, operatorPort)))
                .awaitReady();
        operator = Admin.create(Map.of("bootstrap.servers", "127.0.0.1:" + operatorPort));
        for (User user : User.values()) {
            setPassword(user.name(), password(user));
        }
    }

    /** Makes the user, if there is none of that name. */
    void setPassword(String user, String password) throws ExecutionException, InterruptedException {
        ScramCredentialInfo hashing = new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096);
        operator.alterUserScramCredentials(List.of(new UserScramCredentialUpsertion(user, hashing, password)))
                .all()
                .get();
    }

    private static String makeCertificate(Path keys) throws Exception {
        ProcessBuilder keytool =
                new ProcessBuilder(System.getProperty("java.home") + "/bin/keytool", "-keystore", keys.toString());
        keytool.command()
                .addAll(List.of(
                        ("-genkeypair -alias broker -keyalg EC -dname CN=broker -ext san=ip:127.0.0.1 -storepass "
                                        + STORE_PASSWORD)
                                .split(" ")));
        assertThat(keytool.start().waitFor()).isZero();
        byte[] bytes = KeyStore.getInstance(keys.toFile(), STORE_PASSWORD.toCharArray())
                .getCertificate("broker")
                .getEncoded();
        return "-----BEGIN CERTIFICATE-----\n" + Base64.getMimeEncoder().encodeToString(bytes)
                + "\n-----END CERTIFICATE-----\n";
    }

    /** The broker itself and the operator come in by a listener without a login, as its only super user. */
    private Path settings(Path keys, int operatorPort) throws IOException {
        String controller = "127.0.0.1:" + TestCluster.freePort();
        String listeners = "SASL_SSL://" + address + ",PLAINTEXT://127.0.0.1:" + operatorPort;
        Properties settings = new Properties();
        settings.put("listeners", listeners + ",CONTROLLER://" + controller);
        settings.put("advertised.listeners", listeners);
        settings.put("controller.quorum.voters", "1@" + controller);
        settings.put("listener.security.protocol.map", "SASL_SSL:SASL_SSL,PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT");
        settings.put("ssl.keystore.location", keys.toString());
        settings.put("ssl.keystore.type", "PKCS12");
        settings.put("ssl.keystore.password", STORE_PASSWORD);
        settings.put("sasl.enabled.mechanisms", "SCRAM-SHA-512");
        settings.put("listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config", LOGIN + ";");
        settings.put("authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer");
        settings.put("super.users", "User:ANONYMOUS");
        settings.put("create.topic.policy.class.name", RefusingTopicPolicy.class.getName());
        settings.put("alter.config.policy.class.name", RefusingTopicPolicy.class.getName());
        Path file = cluster.folder().resolve("broker.properties");
        try (Writer out = Files.newBufferedWriter(file)) {
            settings.store(out, "");
        }
        return file;
    }

    /** The launcher's own command, but with the tests' classes on the class path. */
    private ProcessBuilder command(Path settings) throws Exception {
        Path tests = Path.of(RefusingTopicPolicy.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        String app = UnpackedArchive.HOME + "/lib/standalone";
        ProcessBuilder java = new ProcessBuilder(System.getProperty("java.home") + "/bin/java");
        java.command()
                .addAll(List.of((TestCluster.LIGHT_JVM_OPTIONS + " --sun-misc-unsafe-memory-access=allow").split(" ")));
        java.command()
                .addAll(List.of(
                        "-Dninefold.broker.data=" + cluster.folder().resolve("data"),
                        "-cp",
                        String.join(":", app + "/app/*", app + "/lib/boot/*", app + "/lib/main/*", tests.toString()),
                        "dev.ninefold.standalone.BrokerMain"));
        java.environment().put("NINEFOLD_BROKER_SETTINGS", settings.toString());
        return java;
    }

    static String password(User user) {
        return user + "-password";
    }

    private static String login(User user, String password) {
        return LOGIN + "username=\"" + user + "\" password=\"" + password + "\";";
    }

    /** The settings with which a Kafka client logs in as that user. */
    Map<String, Object> connection(User user) {
        return Map.ofEntries(
                Map.entry("bootstrap.servers", address),
                Map.entry("security.protocol", "SASL_SSL"),
                Map.entry("sasl.mechanism", "SCRAM-SHA-512"),
                Map.entry("sasl.jaas.config", login(user, password(user))),
                Map.entry("ssl.truststore.type", "PEM"),
                Map.entry("ssl.truststore.certificates", certificate));
    }

    /** Makes the servers that start from now on log in as that user, by the variables that the manual names. */
    TestCluster logIn(TestCluster servers, User user) {
        servers.useKafka(address);
        connection(user)
                .forEach((name, value) ->
                        servers.set("KAFKA_" + name.toUpperCase(Locale.ROOT).replace('.', '_'), value.toString()));
        return servers;
    }

    /** It may do anything that the policy allows. */
    Admin operator() {
        return operator;
    }

    void create(Collection<NewTopic> topics) throws ExecutionException, InterruptedException {
        operator.createTopics(topics).all().get();
    }

    /** Returns when the broker has taken them in. */
    void grant(Collection<AclBinding> rights) throws Exception {
        operator.createAcls(rights).all().get();
        Await.until(
                "the rights to hold",
                () -> operator.describeAcls(AclBindingFilter.ANY)
                        .values()
                        .toCompletionStage()
                        .toCompletableFuture()
                        .join()
                        .containsAll(rights));
    }

    @Override
    public void close() {
        operator.close();
        cluster.close();
    }
}
