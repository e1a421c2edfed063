package dev.ninefold.system.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.system.InstalledPrograms;
import dev.ninefold.system.UnpackedArchive;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** nginx on loopback with the block of {@code docs/proxy.md} and a certificate of its own. */
final class Nginx implements AutoCloseable {
    private static final Path FOLDER = UnpackedArchive.HOME.resolveSibling("nginx");
    private static final Path KEYS = FOLDER.resolve("keys.p12");
    private static final String PASSWORD = "nginx-test";

    private static HttpClient client;

    private final int port = TestCluster.freePort();
    private final ProcessBuilder command;
    private Process process;

    /**
     * Skips the test if nginx is not installed.
     *
     * @param directives more lines for the {@code location}, which replace those of the same name
     */
    Nginx(int gatewayPort, String... directives) throws Exception {
        Optional<File> nginx = InstalledPrograms.find("nginx", "/usr/sbin");
        assumeTrue(nginx.isPresent(), "nginx is not on the PATH or in /usr/sbin");
        if (client == null) {
            client = makeCertificate();
        }
        Path settings = Files.writeString(
                FOLDER.resolve(port + ".conf"), """
                daemon off; master_process off; pid %1$d.pid;
                events {}
                http {
                    access_log %1$d.log;
                    client_body_temp_path body; proxy_temp_path proxy;
                    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
                    %2$s
                }
                """.formatted(port, documentedBlock(gatewayPort, directives)));
        command = new ProcessBuilder(
                        nginx.orElseThrow().toString(), "-p", FOLDER + "/", "-c", settings.toString(), "-e", "stderr")
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        FOLDER.resolve(port + ".log").toFile()));
        start();
    }

    private String documentedBlock(int gatewayPort, String... directives) throws IOException {
        Matcher fenced = Pattern.compile("(?s)```nginx\n(.*?)```")
                .matcher(Files.readString(UnpackedArchive.CHECKOUT.resolve("docs/proxy.md")));
        assertThat(fenced.find()).isTrue();
        assertThat(fenced.group(1)).contains("listen 443 ", "127.0.0.1:8080");
        String block = fenced.group(1)
                .replace("listen 443 ", "listen 127.0.0.1:" + port + " ")
                .replace("/etc/ssl/ninefold/", "")
                .replace("127.0.0.1:8080", "127.0.0.1:" + gatewayPort);
        for (String directive : directives) {
            block = block.replaceAll("(?m)^ *" + directive.split(" ")[0] + " .*;", "");
        }
        return block.replace("location / {", "location / {\n" + String.join("\n", directives));
    }

    /** Returns a client that trusts it. */
    private static HttpClient makeCertificate() throws IOException, InterruptedException, GeneralSecurityException {
        Files.createDirectories(FOLDER);
        Process keytool = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/keytool",
                        "-genkeypair",
                        "-alias",
                        "proxy",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=proxy",
                        "-ext",
                        "san=ip:127.0.0.1",
                        "-keystore",
                        KEYS.toString(),
                        "-storepass",
                        PASSWORD)
                .start();
        assertThat(keytool.waitFor()).isZero();
        KeyStore keys = KeyStore.getInstance(KEYS.toFile(), PASSWORD.toCharArray());
        writePem("certificate.pem", "CERTIFICATE", keys.getCertificate("proxy").getEncoded());
        writePem(
                "key.pem",
                "PRIVATE KEY",
                keys.getKey("proxy", PASSWORD.toCharArray()).getEncoded());
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(keys);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        return HttpClient.newBuilder().sslContext(tls).build();
    }

    private static void writePem(String name, String kind, byte[] bytes) throws IOException {
        String text = Base64.getMimeEncoder().encodeToString(bytes);
        Files.writeString(FOLDER.resolve(name), "-----BEGIN %s-----\n%s\n-----END %1$s-----\n".formatted(kind, text));
    }

    void start() throws IOException, InterruptedException {
        process = command.start();
        Await.until("nginx to listen", () -> {
            assertThat(process.isAlive()).as(log()).isTrue();
            try (Socket _ = new Socket(InetAddress.getLoopbackAddress(), port)) {
                return true;
            } catch (IOException notYet) {
                return false;
            }
        });
    }

    String url() {
        return url("127.0.0.1");
    }

    /** Its address under a name that {@link Browser} knows. */
    String url(String name) {
        return "https://" + name + ":" + port;
    }

    HttpClient client() {
        return client;
    }

    HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url() + path));
    }

    /** A test cluster whose commands trust the certificate. */
    TestCluster commands() throws IOException {
        TestCluster cluster = UnpackedArchive.newCluster("through nginx");
        // JAVA_OPTS is split at spaces, which the folder's path has.
        return cluster.set(
                "JAVA_OPTS",
                TestCluster.LIGHT_JVM_OPTIONS + " -Djavax.net.ssl.trustStore="
                        + cluster.folder().relativize(KEYS) + " -Djavax.net.ssl.trustStorePassword=" + PASSWORD);
    }

    /** Its errors, and a line for each request that has ended. */
    String log() throws IOException {
        return Files.readString(FOLDER.resolve(port + ".log"));
    }

    /** Cuts every connection. It can be started again. */
    void stop() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        stop();
    }
}
