package dev.ninefold.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.internal.read.text.TextReader;
import dev.ninefold.grid.Grid;
import dev.ninefold.testing.Samples;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.input.BOMInputStream;
import org.junit.jupiter.api.Test;

class StartUpTest {
    @Test
    void linesAndGridsLoadNoLibraryOfCsvJsonOrXml() throws Exception {
        URL[] path = Stream.of(PuzzleReader.class, Grid.class, BOMInputStream.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        List<String> loaded = new ArrayList<>();
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                loaded.add(name);
                return super.loadClass(name, resolve);
            }
        }) {
            List<Object> entries = new ArrayList<>();
            Class<?> type = loader.loadClass(PuzzleReader.class.getName());
            Object reader = type.getConstructor(Consumer.class).newInstance((Consumer<Object>) entries::add);
            String file = "Monday\n" + Samples.PUZZLE + "\n" + ReaderFixtures.rows(Samples.PUZZLE);
            type.getMethod("read", InputStream.class, String.class)
                    .invoke(reader, new ByteArrayInputStream(file.getBytes(UTF_8)), null);
            assertThat(entries).hasSize(2);
        }
        assertThat(loaded)
                .contains(TextReader.class.getName())
                .noneMatch(name -> name.matches("(com.fasterxml|de.siegmar|javax.xml).*"));
    }
}
