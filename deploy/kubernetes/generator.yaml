apiVersion: apps/v1
kind: Deployment
metadata:
  name: ninefold-generator
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: generator}
  template:
    metadata:
      labels: {app.kubernetes.io/component: generator}
    spec:
      containers:
        - name: ninefold
          args: [serve, generator, --host=0.0.0.0, --port=8080]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: ninefold-generator
spec:
  scaleTargetRef: {name: ninefold-generator}
  minReplicaCount: 1
  maxReplicaCount: 12 # No more than NINEFOLD_TOPICS_PARTITIONS can work on one job.
  triggers:
    - type: kafka
      metadata: {bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS, topic: ninefold.generator.quick, consumerGroup: ninefold.generator.quick, offsetResetPolicy: earliest, lagThreshold: "100"}
    - type: kafka
      metadata: {bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS, topic: ninefold.generator.bulk-1, consumerGroup: ninefold.generator.bulk-1, offsetResetPolicy: earliest, lagThreshold: "8"}
    - type: kafka
      metadata: {bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS, topic: ninefold.generator.bulk-2, consumerGroup: ninefold.generator.bulk-2, offsetResetPolicy: earliest, lagThreshold: "8"}
    - type: kafka
      metadata: {bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS, topic: ninefold.generator.bulk-3, consumerGroup: ninefold.generator.bulk-3, offsetResetPolicy: earliest, lagThreshold: "8"}
    - type: kafka
      metadata: {bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS, topic: ninefold.generator.bulk-4, consumerGroup: ninefold.generator.bulk-4, offsetResetPolicy: earliest, lagThreshold: "8"}
