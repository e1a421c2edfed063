package dev.ninefold.system.web;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ninefold.system.InstalledPrograms;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.MutableCapabilities;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.service.DriverService;

/** How each browser is started, headless and with no name that leads off this machine. Nothing is downloaded. */
enum BrowserKind {
    CHROMIUM {
        @Override
        MutableCapabilities options(Path downloads) {
            ChromeOptions options = new ChromeOptions()
                    .setBinary(installed("chromium", "chromium-browser"))
                    .addArguments(
                            "--headless",
                            "--window-size=1280,1100",
                            "--disable-gpu",
                            "--disable-quic",
                            "--disable-dev-shm-usage",
                            "--disable-background-networking",
                            "--disable-component-update",
                            "--disable-sync",
                            "--no-first-run",
                            "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
                    .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
            if (System.getProperty("user.name").equals("root")) {
                options.addArguments("--no-sandbox");
            }
            options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "WARNING"));
            return options.setAcceptInsecureCerts(true);
        }

        @Override
        DriverService service() {
            return new ChromeDriverService.Builder()
                    .usingDriverExecutable(installed("chromedriver"))
                    .usingAnyFreePort()
                    .build();
        }

        @Override
        Stream<String> console(RemoteWebDriver driver, String output) {
            return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                    .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                    .map(LogEntry::getMessage);
        }
    },
    FIREFOX {
        @Override
        MutableCapabilities options(Path downloads) {
            return new FirefoxOptions()
                    .setBinary(installed("firefox-esr", "firefox").toPath())
                    .addArguments("--headless", "--width=1280", "--height=1100")
                    .addPreference("network.dns.disabled", true)
                    .addPreference("network.proxy.type", 0)
                    .addPreference("browser.download.folderList", 2)
                    .addPreference("browser.download.dir", downloads.toString())
                    .addPreference("browser.download.alwaysOpenPanel", false)
                    .addPreference("pdfjs.disabled", true);
        }

        @Override
        DriverService service() {
            return new GeckoDriverService.Builder()
                    .usingDriverExecutable(installed("geckodriver"))
                    .usingAnyFreePort()
                    .build();
        }

        /** Firefox has no log to ask for, and prints the errors of scripts. */
        @Override
        Stream<String> console(RemoteWebDriver driver, String output) {
            return output.lines().filter(line -> line.startsWith("JavaScript error: http"));
        }
    };

    abstract MutableCapabilities options(Path downloads);

    abstract DriverService service();

    /** The console's errors since the last call, given what the driver has printed since then. */
    abstract Stream<String> console(RemoteWebDriver driver, String output);

    /** Skips the test if no program of these names is on the PATH. */
    private static File installed(String... names) {
        Optional<File> program = Stream.of(names)
                .flatMap(name -> InstalledPrograms.find(name).stream())
                .findFirst();
        assumeTrue(program.isPresent(), names[0] + " is not on the PATH");
        return program.orElseThrow();
    }
}
