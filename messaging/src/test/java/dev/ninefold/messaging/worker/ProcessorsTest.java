package dev.ninefold.messaging.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ProcessorsTest {
    @Test
    @Timeout(60)
    void aChunkThatNeverEndsStillLetsAnotherRun() throws InterruptedException {
        Processors processors = new Processors(1);
        AtomicBoolean otherRan = new AtomicBoolean();
        try (Processors.Turn endless = processors.take()) {
            Thread other = Thread.ofPlatform().start(() -> {
                try (var _ = processors.take()) {
                    otherRan.set(true);
                }
            });
            other.join(100);
            assertThat(otherRan).isFalse();
            while (!otherRan.get() && !Thread.interrupted()) {
                endless.yieldIfDue();
            }
        }
        assertThat(otherRan).isTrue();
    }
}
