# Set the image and the brokers, then:
#   kubectl create secret generic ninefold-keys --from-literal=keys=KEY1,KEY2
#   kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [gateway.yaml, solver.yaml, grader.yaml, generator.yaml]
patches:
  - path: pod.yaml
    target: {kind: Deployment}
labels:
  - pairs: {app.kubernetes.io/name: ninefold}
    includeSelectors: true
images:
  - {name: ninefold, newTag: 1.0.0}
configMapGenerator:
  - name: ninefold
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=kafka.default.svc:9092
      - NINEFOLD_TOPICS_PARTITIONS=12
