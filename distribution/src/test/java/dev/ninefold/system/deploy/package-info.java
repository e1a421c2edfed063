/** The services as separate processes: as they are deployed, and under faults. Start at {@code PackagedServicesIT}. */
package dev.ninefold.system.deploy;
