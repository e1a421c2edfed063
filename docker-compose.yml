# docker compose up --build --scale solver-service=4
name: ninefold

# Each service has a mem_limit, since a JVM without one takes its share of the whole host for its heap.
x-service: &service
  image: ninefold:2.0.0
  pull_policy: never # The gateway's build makes it.
  restart: unless-stopped
  stop_grace_period: 20s
  depends_on:
    kafka:
      condition: service_healthy
  healthcheck:
    test: [CMD, /opt/ninefold/ready.sh, "8080"]
    interval: 5s
    timeout: 3s
    retries: 3
    start_period: 60s

services:
  # Only the other containers can reach it. The image runs as a user of its own.
  kafka:
    image: apache/kafka:4.1.2
    mem_limit: 2g
    restart: unless-stopped
    volumes:
      - kafka-data:/var/lib/kafka/data
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://0.0.0.0:9092,CONTROLLER://127.0.0.1:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@127.0.0.1:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: "1"
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: "0"
    healthcheck:
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/9092"]
      interval: 3s
      timeout: 3s
      retries: 3
      start_period: 60s

  gateway:
    <<: *service
    build:
      context: .
      dockerfile: deploy/Dockerfile
    pull_policy: build
    mem_limit: 1g
    command: [serve, gateway, --host=0.0.0.0, --port=8080, --kafka=kafka:9092]
    ports:
      - 127.0.0.1:8080:8080
    environment:
      # Open is safe only because the port is published on localhost alone. Keys, if given, are required all the same.
      NINEFOLD_OPEN: "true"
      NINEFOLD_HOSTS: gateway
      NINEFOLD_API_KEYS: ${NINEFOLD_API_KEYS:-}

  solver-service:
    <<: *service
    mem_limit: 2g
    command: [serve, solver, --host=0.0.0.0, --port=8080, --kafka=kafka:9092]

  grader-service:
    <<: *service
    mem_limit: 2g
    command: [serve, grader, --host=0.0.0.0, --port=8080, --kafka=kafka:9092]

  generator-service:
    <<: *service
    mem_limit: 2g
    command: [serve, generator, --host=0.0.0.0, --port=8080, --kafka=kafka:9092]

volumes:
  kafka-data:
