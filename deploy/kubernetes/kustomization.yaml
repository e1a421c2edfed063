# Set the namespace, the image and the brokers. Then, in that namespace:
#   kubectl create secret generic ninefold-keys --from-literal=keys=KEY1,KEY2
#   kubectl apply -k deploy/kubernetes
# If Kafka needs SASL or TLS, first put the KAFKA_ variables of docs/kafka.md in the secrets ninefold-gateway-kafka and
# ninefold-worker-kafka.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: default
resources: [gateway.yaml, solver.yaml, grader.yaml, generator.yaml]
patches:
  - path: pod.yaml
    target: {kind: Deployment}
labels:
  - pairs: {app.kubernetes.io/name: ninefold}
    includeSelectors: true
images:
  - {name: ninefold, newTag: 2.0.0}
replacements:
  - source: {kind: Service, name: ninefold, fieldPath: metadata.namespace}
    targets:
      - select: {kind: ScaledObject}
        fieldPaths: [spec.triggers.0.metadata.url]
        options: {delimiter: ., index: 1}
configMapGenerator:
  - name: ninefold
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=kafka.default.svc:9092
      - NINEFOLD_TOPICS_PREFIX=ninefold
      - NINEFOLD_TOPICS_PARTITIONS=12
