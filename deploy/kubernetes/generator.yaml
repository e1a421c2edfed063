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
  maxReplicaCount: 100 # Any number get work, so this is only a budget.
  triggers:
    - type: metrics-api
      metadata:
        # KEDA connects from its own namespace, so the gateway's name must be a full one.
        url: http://ninefold.default.svc/q/metrics
        format: prometheus
        valueLocation: ninefold_backlog_chunks{service="generator"}
        targetValue: "32"
