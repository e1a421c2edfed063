package dev.ninefold.system.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.system.UnpackedArchive;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;

/** The tables of {@code docs/kafka.md}, as an operator with some prefix and one broker would follow them. */
record DocumentedKafkaSetup(String prefix) {
    /** The principals, in the order of the manual's columns. */
    enum User {
        GATEWAY,
        WORKER,
        CLIENT
    }

    /** The topics, each without the setting that {@link RefusingTopicPolicy} refuses. */
    List<NewTopic> topics() throws IOException {
        return table("| Topic | Partitions |").stream()
                .map(row -> new NewTopic(row.get(0), Integer.parseInt(row.get(1)), (short) 1)
                        .configs(Stream.of(row.get(2).split(" "))
                                .map(setting -> setting.split("="))
                                .filter(setting -> !setting[0].equals(RefusingTopicPolicy.REFUSED))
                                .collect(Collectors.toMap(setting -> setting[0], setting -> setting[1]))))
                .toList();
    }

    List<AclBinding> leastRights() throws IOException {
        List<AclBinding> rights = new ArrayList<>();
        for (List<String> row : table("| Resource | Name | Gateway | Worker | Client |")) {
            int column = 2;
            for (User user : User.values()) {
                Stream.of(row.get(column++).split(", "))
                        .filter(right -> !right.isEmpty())
                        .forEach(right -> rights.add(binding(row, user, right)));
            }
        }
        return rights;
    }

    List<AclBinding> optionalRights() throws IOException {
        return table("| Resource | Name | Right |").stream()
                .map(row -> binding(row, User.GATEWAY, row.get(2)))
                .toList();
    }

    private static AclBinding binding(List<String> row, User user, String right) {
        ResourcePattern resource = row.getFirst().equals("Topics that begin")
                ? new ResourcePattern(ResourceType.TOPIC, row.get(1), PatternType.PREFIXED)
                : new ResourcePattern(ResourceType.fromString(row.getFirst()), row.get(1), PatternType.LITERAL);
        AclOperation operation =
                AclOperation.valueOf(right.replaceAll("(?<=.)(?=[A-Z])", "_").toUpperCase(Locale.ROOT));
        return new AclBinding(
                resource, new AccessControlEntry("User:" + user, "*", operation, AclPermissionType.ALLOW));
    }

    private List<List<String>> table(String heading) throws IOException {
        List<List<String>> rows = Files.readAllLines(UnpackedArchive.CHECKOUT.resolve("docs/kafka.md")).stream()
                .dropWhile(line -> !line.startsWith(heading))
                .skip(2)
                .takeWhile(line -> line.startsWith("|"))
                .map(line -> line.replace("`ninefold.", prefix + ".").replace("`", ""))
                .map(line -> Stream.of(line.substring(1).split("\\|"))
                        .map(String::strip)
                        .toList())
                .toList();
        assertThat(rows).as(heading).isNotEmpty();
        return rows;
    }
}
