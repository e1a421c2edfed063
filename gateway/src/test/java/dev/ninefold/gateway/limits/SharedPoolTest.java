package dev.ninefold.gateway.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SharedPoolTest {
    private final SharedPool pool = new SharedPool(100, Duration.ZERO, "full");

    private List<SharedPool.Lease> takeAll(String owner) {
        List<SharedPool.Lease> leases = new ArrayList<>();
        assertThatThrownBy(() -> {
                    while (true) {
                        SharedPool.Lease lease = pool.lease(owner);
                        lease.resize(1);
                        leases.add(lease);
                    }
                })
                .hasMessage("full");
        return leases;
    }

    @Test
    void aKeyLeavesAsMuchAsItTakes() {
        assertThat(takeAll("a")).hasSize(50);
        assertThat(takeAll("b")).hasSize(25);
        assertThat(takeAll("c")).hasSize(13);
    }

    @Test
    void withoutKeysAllOfItMayBeTakenAndComesBack() {
        List<SharedPool.Lease> leases = takeAll("");
        assertThat(leases).hasSize(100);
        leases.forEach(SharedPool.Lease::close);
        assertThat(takeAll("a")).hasSize(50);
    }
}
