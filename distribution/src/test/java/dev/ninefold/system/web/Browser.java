package dev.ninefold.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.system.UnpackedArchive;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.MutableCapabilities;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.service.DriverService;

/**
 * A browser, used as a person would use it. Elements are named by CSS selectors. Chromium finds every name under {@code
 * .test} on loopback.
 */
final class Browser {
    private static final Duration WAIT = Duration.ofSeconds(60);
    private static final Map<BrowserKind, Browser> STARTED = new EnumMap<>(BrowserKind.class);

    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final BrowserKind kind;
    private final Path downloads;
    private final RemoteWebDriver driver;
    private final String firstTab;

    private Browser(BrowserKind kind) throws IOException {
        this.kind = kind;
        downloads = Files.createDirectories(UnpackedArchive.HOME.resolveSibling("downloads of " + kind));
        MutableCapabilities options = kind.options(downloads);
        DriverService service = kind.service();
        service.sendOutputTo(output);
        service.start();
        driver = new RemoteWebDriver(service.getUrl(), options, false);
        driver.manage().timeouts().implicitlyWait(WAIT);
        firstTab = driver.getWindowHandle();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            driver.quit();
            service.stop();
        }));
    }

    /** The one browser of its kind, since a start takes seconds. Skips the test if it is not installed. */
    static Browser of(BrowserKind kind) throws IOException {
        if (!STARTED.containsKey(kind)) {
            STARTED.put(kind, new Browser(kind));
        }
        return STARTED.get(kind);
    }

    /** Closes all but an empty tab, and forgets what the site of each had stored. */
    void reset() {
        for (String tab : driver.getWindowHandles()) {
            driver.switchTo().window(tab);
            // The page is still running, and must not store anything afterwards.
            run("Storage.prototype.setItem = () => {}");
            run("if (location.origin !== 'null') { localStorage.clear(); sessionStorage.clear() }");
            if (!tab.equals(firstTab)) {
                driver.close();
            }
        }
        driver.switchTo().window(firstTab).get("about:blank");
    }

    /** Returns the tab that was in use. */
    String openInNewTab(String url) {
        String before = driver.getWindowHandle();
        driver.switchTo().newWindow(WindowType.TAB).get(url);
        return before;
    }

    /** Only a pop-up can be as narrow as a phone. */
    void openInWindow(String url, int width, int height) {
        Set<String> before = driver.getWindowHandles();
        run("open('about:blank', '', 'width=%d,height=%d')".formatted(width, height));
        useTab(driver.getWindowHandles().stream()
                .filter(tab -> !before.contains(tab))
                .findAny()
                .orElseThrow());
        driver.get(url);
        Dimension outer = driver.manage().window().getSize();
        driver.manage()
                .window()
                .setSize(new Dimension(
                        outer.width + width - (int) number("innerWidth"),
                        outer.height + height - (int) number("innerHeight")));
    }

    void useTab(String tab) {
        driver.switchTo().window(tab);
    }

    void reload() {
        driver.navigate().refresh();
    }

    void back() {
        driver.navigate().back();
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

    void click(String selector) throws InterruptedException {
        await(() -> script("e => e.checkVisibility()", selector), visible -> visible.contains("true"));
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

    void pressWith(Keys modifier, CharSequence keys) {
        new Actions(driver).keyDown(modifier).sendKeys(keys).keyUp(modifier).perform();
    }

    /** Holds the mouse's button down from the first element to the last. */
    void drag(List<String> selectors) {
        run("document.querySelector('%s').scrollIntoView({block: 'nearest'})".formatted(selectors.getFirst()));
        Actions actions = new Actions(driver, Duration.ZERO).clickAndHold(find(selectors.getFirst()));
        selectors.stream().skip(1).map(this::find).forEach(actions::moveToElement);
        actions.release().perform();
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    double number(String expression) {
        return ((Number) run("return " + expression)).doubleValue();
    }

    String value(String selector) {
        return script("e => e.type === 'checkbox' ? e.checked : e.value", selector)
                .getFirst();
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
        assertThat(await(() -> String.join("", texts(selector)), found -> found.contains(text)))
                .as("%s, beside the problems %s", selector, texts(".problem:not(:empty)"))
                .contains(text);
    }

    void awaitTexts(String selector, String... expected) throws InterruptedException {
        assertThat(await(() -> texts(selector), List.of(expected)::equals))
                .as("%s, beside the problems %s", selector, texts(".problem:not(:empty)"))
                .containsExactly(expected);
    }

    /** The first value that is wanted or, after a long wait, the last. */
    <T> T await(Supplier<T> read, Predicate<T> wanted) throws InterruptedException {
        long end = System.nanoTime() + WAIT.toNanos();
        T value = read.get();
        while (!wanted.test(value) && System.nanoTime() < end) {
            Thread.sleep(30);
            value = read.get();
        }
        return value;
    }

    /** Presses a button, and takes away the file that it saves. */
    byte[] download(String button, String fileName) throws IOException, InterruptedException {
        Path file = downloads.resolve(fileName);
        click(button);
        await(() -> file.toFile().length(), length -> length > 0);
        byte[] bytes = Files.readAllBytes(file);
        Files.delete(file);
        return bytes;
    }

    /**
     * The console's errors since the last call. Chromium's include warnings, failed requests and breaches of the content
     * security policy.
     */
    List<String> complaints() {
        String printed = output.toString(StandardCharsets.UTF_8);
        output.reset();
        return kind.console(driver, printed).toList();
    }
}
