package dev.ninefold.gateway.http.routing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OriginFilterTest {
    @ParameterizedTest
    @CsvSource({
        "https://sudoku.test, 127.0.0.1:8080, same-origin, true",
        "http://sudoku.test, sudoku.test, cross-site, false",
        "https://sudoku.test, sudoku.test, '', true",
        "https://sudoku.test, sudoku.test:443, '', true",
        "http://sudoku.test, sudoku.test:80, '', true",
        "http://sudoku.test, sudoku.test:443, '', false",
        "https://sudoku.test:8443, sudoku.test, '', false",
        "https://sudoku.test.other.test, sudoku.test, '', false"
    })
    void theBrowsersWordDecidesAndElseTheHostAndPort(String origin, String host, String fetchSite, boolean own) {
        assertThat(OriginFilter.isOwn(origin, host, fetchSite)).isEqualTo(own);
    }
}
