apiVersion: apps/v1
kind: Deployment
metadata:
  name: ninefold-grader
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: grader}
  template:
    metadata:
      labels: {app.kubernetes.io/component: grader}
    spec:
      containers:
        - name: ninefold
          args: [serve, grader, --host=0.0.0.0, --port=8080]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: ninefold-grader
spec:
  scaleTargetRef: {name: ninefold-grader}
  minReplicaCount: 1
  maxReplicaCount: 12 # No more than NINEFOLD_TOPICS_PARTITIONS can work on one job.
  triggers:
    - type: kafka
      metadata: {bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS, topic: ninefold.grader.quick, consumerGroup: ninefold.grader.quick, offsetResetPolicy: earliest, lagThreshold: "100"}
    - type: kafka
      metadata: {bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS, topic: ninefold.grader.bulk-1, consumerGroup: ninefold.grader.bulk-1, offsetResetPolicy: earliest, lagThreshold: "8"}
    - type: kafka
      metadata: {bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS, topic: ninefold.grader.bulk-2, consumerGroup: ninefold.grader.bulk-2, offsetResetPolicy: earliest, lagThreshold: "8"}
    - type: kafka
      metadata: {bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS, topic: ninefold.grader.bulk-3, consumerGroup: ninefold.grader.bulk-3, offsetResetPolicy: earliest, lagThreshold: "8"}
    - type: kafka
      metadata: {bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS, topic: ninefold.grader.bulk-4, consumerGroup: ninefold.grader.bulk-4, offsetResetPolicy: earliest, lagThreshold: "8"}
