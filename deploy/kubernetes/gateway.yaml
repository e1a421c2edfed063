apiVersion: apps/v1
kind: Deployment
metadata:
  name: ninefold-gateway
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/component: gateway}
  template:
    metadata:
      labels: {app.kubernetes.io/component: gateway}
    spec:
      containers:
        - name: ninefold
          args: [serve, gateway, --host=0.0.0.0, --port=8080]
          env:
            - name: NINEFOLD_API_KEYS
              valueFrom:
                secretKeyRef: {name: ninefold-keys, key: keys}
---
apiVersion: v1
kind: Service
metadata:
  name: ninefold
spec:
  selector: {app.kubernetes.io/component: gateway}
  ports:
    - {name: http, port: 80, targetPort: http}
