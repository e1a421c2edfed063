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
  maxReplicaCount: 100 # Any number get work, so this is only a budget.
  triggers:
    - type: metrics-api
      metadata:
        # KEDA connects from its own namespace, so the gateway's name must be a full one.
        url: http://ninefold.default.svc/q/metrics
        format: prometheus
        valueLocation: ninefold_backlog_chunks{service="solver"}
        targetValue: "32"
