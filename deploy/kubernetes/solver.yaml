apiVersion: apps/v1
kind: Deployment
metadata:
  name: ninefold-solver
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: solver}
  template:
    metadata:
      labels: {app.kubernetes.io/component: solver}
    spec:
      containers:
        - name: ninefold
          args: [serve, solver, --host=0.0.0.0, --port=8080]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: ninefold-solver
spec:
  scaleTargetRef: {name: ninefold-solver}
  minReplicaCount: 1
  maxReplicaCount: 12 # No more than NINEFOLD_TOPICS_PARTITIONS can work on one job.
  triggers:
    - type: kafka
      metadata: {bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS, topic: ninefold.solver.quick, consumerGroup: ninefold.solver.quick, offsetResetPolicy: earliest, lagThreshold: "100"}
    - type: kafka
      metadata: {bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS, topic: ninefold.solver.bulk-1, consumerGroup: ninefold.solver.bulk-1, offsetResetPolicy: earliest, lagThreshold: "8"}
    - type: kafka
      metadata: {bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS, topic: ninefold.solver.bulk-2, consumerGroup: ninefold.solver.bulk-2, offsetResetPolicy: earliest, lagThreshold: "8"}
    - type: kafka
      metadata: {bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS, topic: ninefold.solver.bulk-3, consumerGroup: ninefold.solver.bulk-3, offsetResetPolicy: earliest, lagThreshold: "8"}
    - type: kafka
      metadata: {bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS, topic: ninefold.solver.bulk-4, consumerGroup: ninefold.solver.bulk-4, offsetResetPolicy: earliest, lagThreshold: "8"}
