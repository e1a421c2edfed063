package dev.ninefold.system.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.system.InstalledPrograms;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * A headless Chromium, used as a person would use it. Elements are named by CSS selectors. It finds every name under
 * {@code .test} on loopback, and no other name at all.
 */
final class Browser implements AutoCloseable {
    private static final Duration WAIT = Duration.ofSeconds(60);

    private final ChromeDriverService service;
    private final RemoteWebDriver driver;
    private final Path downloads;

    /** Skips the test if Chromium or its driver is not on the PATH. Nothing is downloaded. */
    Browser(Path downloads) throws IOException {
        Optional<File> chromium =
                InstalledPrograms.find("chromium").or(() -> InstalledPrograms.find("chromium-browser"));
        Optional<File> chromedriver = InstalledPrograms.find("chromedriver");
        assumeTrue(chromium.isPresent() && chromedriver.isPresent(), "chromium and chromedriver are not on the PATH");
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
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
        options.setAcceptInsecureCerts(true);
        options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "WARNING"));
        this.downloads = downloads;
        service = new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.orElseThrow())
                .usingAnyFreePort()
                .build();
        service.start();
        driver = new RemoteWebDriver(service.getUrl(), options, false);
        driver.manage().timeouts().implicitlyWait(WAIT);
    }

    /** Loads a page afresh, even if only the part after the # differs. */
    void open(String url) {
        driver.get("about:blank");
        driver.get(url);
    }

    String url() {
        return driver.getCurrentUrl();
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    void click(String selector) throws IOException, InterruptedException {
        Await.until(
                selector + " to show",
                () -> script("e => e.checkVisibility()", selector).contains("true"));
        find(selector).click();
    }

    void choose(String menu, String value) {
        find(menu + " option[value='" + value + "']").click();
    }

    void type(String selector, String text) {
        find(selector).clear();
        find(selector).sendKeys(text);
    }

    /** Presses keys wherever the focus is. */
    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    List<String> texts(String selector) {
        return script("e => e.textContent", selector);
    }

    /** Read in one go, since the page may replace an element at any time. */
    List<String> script(String function, String selector) {
        Object values = driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(" + function + ")", selector);
        return ((List<?>) values).stream().map(String::valueOf).toList();
    }

    void awaitText(String selector, String text) throws InterruptedException {
        long end = System.nanoTime() + WAIT.toNanos();
        while (!String.join("", texts(selector)).contains(text) && System.nanoTime() < end) {
            Thread.sleep(30);
        }
        assertThat(String.join("", texts(selector)))
                .as("%s, beside the problems %s", selector, texts(".problem:not(:empty)"))
                .contains(text);
    }

    /** Presses a button, and takes away the file that it saves. */
    byte[] download(String button, String fileName) throws IOException, InterruptedException {
        Path file = downloads.resolve(fileName);
        click(button);
        Await.until(fileName, () -> Files.exists(file) && Files.size(file) > 0);
        byte[] bytes = Files.readAllBytes(file);
        Files.delete(file);
        return bytes;
    }

    /** The console's errors and warnings since the last call. They include breaches of the content security policy. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
        service.stop();
    }
}
