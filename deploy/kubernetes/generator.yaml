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
          envFrom:
            - configMapRef: {name: ninefold}
            - secretRef: {name: ninefold-worker-kafka, optional: true}
          readinessProbe:
            httpGet: {path: /q/health/ready, port: http}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: ninefold-generator
spec:
  scaleTargetRef: {name: ninefold-generator}
  minReplicaCount: 0 # With 1, no request waits for a pod to start.
  maxReplicaCount: 100 # Any number get work, so this is only a budget.
  pollingInterval: 5
  cooldownPeriod: 300
  triggers:
    - type: metrics-api
      metadata:
        # KEDA calls from its own namespace, so the kustomization puts the gateways' in place of NAMESPACE.
        url: http://ninefold.NAMESPACE.svc:8080/q/metrics
        # Every gateway counts every job, so a sum would be too high.
        aggregateFromKubeServiceEndpoints: "true"
        aggregationType: max
        format: prometheus
        valueLocation: ninefold_backlog_chunks{service="generator"}
        activationTargetValue: "0" # One chunk starts a worker.
        targetValue: "4" # A pod's two threads hold two chunks each.
