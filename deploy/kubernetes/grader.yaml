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
  maxReplicaCount: 100 # Any number get work, so this is only a budget.
  triggers:
    - type: metrics-api
      metadata:
        # KEDA connects from its own namespace, so the gateway's name must be a full one.
        url: http://ninefold.default.svc/q/metrics
        format: prometheus
        valueLocation: ninefold_backlog_chunks{service="grader"}
        targetValue: "32"
