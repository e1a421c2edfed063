package dev.ninefold.messaging.wire;

import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.messaging.protocol.Payload;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Derives a type's codec from its declaration. A record is written as its components in order, a list or a map as its
 * size and then its items, and an optional as a flag and then the value. An enum constant is written as its name, and a
 * case of a sealed type as its simple name and then its value.
 */
public final class CodecFactory {
    private static final Codec<Integer> INT =
            new Codec<>(Integer.class, (out, value) -> out.writeInt(value), in -> in.readInt());
    private static final Codec<Long> LONG =
            new Codec<>(Long.class, (out, value) -> out.writeLong(value), in -> in.readLong());

    private static final Map<Type, Codec<?>> BASIC = Map.of(
            int.class, INT,
            long.class, LONG,
            Long.class, LONG,
            boolean.class, new Codec<>(Boolean.class, (out, value) -> out.writeBoolean(value), in -> in.readBoolean()),
            String.class, new Codec<>(String.class, (out, value) -> out.writeUTF(value), in -> in.readUTF()),
            Instant.class,
                    new Codec<>(
                            Instant.class,
                            (out, value) -> out.writeLong(value.toEpochMilli()),
                            in -> Instant.ofEpochMilli(in.readLong())),
            Operation.class,
                    new Codec<>(
                            Operation.class,
                            (out, value) -> out.writeUTF(value.toString()),
                            in -> Operation.named(in.readUTF())),
            // These two take the rest of the record, so they must come last in it.
            Payload.class, new Codec<>(Payload.class, (out, value) -> value.writeTo(out), CodecFactory::readPayload),
            Chunk.class, new Codec<>(Chunk.class, ChunkCodec::write, ChunkCodec::read));

    private CodecFactory() {}

    public static Codec<?> of(Type type) {
        Codec<?> basic = BASIC.get(type);
        if (basic != null) {
            return basic;
        }
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            Codec<?> first = of(arguments[0]);
            if (generic.getRawType().equals(Map.class)) {
                return ofMap(first, of(arguments[1]));
            }
            return generic.getRawType().equals(List.class) ? ofList(first) : ofOptional(first);
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isEnum()) {
            return ofEnum(plain);
        }
        return plain.isRecord() ? ofRecord(plain) : ofSealed(plain);
    }

    private static Codec<?> ofList(Codec<?> item) {
        return new Codec<>(
                Object.class,
                (out, value) -> {
                    List<?> items = (List<?>) value;
                    out.writeInt(items.size());
                    for (Object each : items) {
                        item.write(out, each);
                    }
                },
                in -> {
                    List<Object> items = new ArrayList<>();
                    for (int left = in.readInt(); left > 0; left--) {
                        items.add(item.read(in));
                    }
                    return List.copyOf(items);
                });
    }

    private static Codec<?> ofMap(Codec<?> key, Codec<?> item) {
        return new Codec<>(
                Object.class,
                (out, value) -> {
                    Map<?, ?> sorted = new TreeMap<>((Map<?, ?>) value);
                    out.writeInt(sorted.size());
                    for (Map.Entry<?, ?> each : sorted.entrySet()) {
                        key.write(out, each.getKey());
                        item.write(out, each.getValue());
                    }
                },
                in -> {
                    Map<Object, Object> items = new HashMap<>();
                    for (int left = in.readInt(); left > 0; left--) {
                        items.put(key.read(in), item.read(in));
                    }
                    return Map.copyOf(items);
                });
    }

    private static Codec<?> ofOptional(Codec<?> item) {
        return new Codec<>(
                Object.class,
                (out, value) -> {
                    Optional<?> optional = (Optional<?>) value;
                    out.writeBoolean(optional.isPresent());
                    if (optional.isPresent()) {
                        item.write(out, optional.get());
                    }
                },
                in -> in.readBoolean() ? Optional.of(item.read(in)) : Optional.empty());
    }

    private static Codec<?> ofEnum(Class<?> type) {
        Map<String, Object> byName = new HashMap<>();
        for (Object constant : type.getEnumConstants()) {
            byName.put(((Enum<?>) constant).name(), constant);
        }
        return new Codec<>(
                Object.class,
                (out, value) -> out.writeUTF(((Enum<?>) value).name()),
                in -> named(byName, in.readUTF()));
    }

    private static Codec<?> ofSealed(Class<?> type) {
        Map<String, Codec<?>> byName = new HashMap<>();
        for (Class<?> permitted : type.getPermittedSubclasses()) {
            byName.put(permitted.getSimpleName(), of(permitted));
        }
        return new Codec<>(
                Object.class,
                (out, value) -> {
                    out.writeUTF(value.getClass().getSimpleName());
                    named(byName, value.getClass().getSimpleName()).write(out, value);
                },
                in -> named(byName, in.readUTF()).read(in));
    }

    private static <T> T named(Map<String, T> byName, String name) throws IOException {
        T found = byName.get(name);
        if (found == null) {
            throw new IOException("an unknown name");
        }
        return found;
    }

    private static Codec<?> ofRecord(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        List<Codec<?>> codecs = Stream.of(components)
                .<Codec<?>>map(component -> of(component.getGenericType()))
                .toList();
        Constructor<?> constructor = canonicalConstructor(type, components);
        return new Codec<>(
                Object.class,
                (out, value) -> {
                    for (int i = 0; i < components.length; i++) {
                        try {
                            codecs.get(i).write(out, components[i].getAccessor().invoke(value));
                        } catch (ReflectiveOperationException e) {
                            throw new LinkageError(type + " must be public", e);
                        }
                    }
                },
                in -> {
                    Object[] values = new Object[components.length];
                    for (int i = 0; i < values.length; i++) {
                        values[i] = codecs.get(i).read(in);
                    }
                    try {
                        return constructor.newInstance(values);
                    } catch (ReflectiveOperationException e) {
                        throw new IOException("values that do not go together", e);
                    }
                });
    }

    private static Constructor<?> canonicalConstructor(Class<?> type, RecordComponent[] components) {
        try {
            return type.getConstructor(
                    Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new LinkageError(type + " must be public", e);
        }
    }

    /** A record is in memory whole, so its length is known, and one copy is enough. */
    private static Payload readPayload(DataInputStream in) throws IOException {
        byte[] rest = new byte[in.available()];
        in.readFully(rest);
        return new Payload(rest);
    }
}
