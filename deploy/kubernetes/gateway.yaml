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
          # Not /q/health/ready: with Kafka down, that would leave the Service no pod to answer 503.
          readinessProbe:
            httpGet: {path: /q/health/group/serving, port: http}
          envFrom:
            - configMapRef: {name: ninefold}
            - secretRef: {name: ninefold-gateway-kafka, optional: true}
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
    - {name: metrics, port: 8080, targetPort: http} # KEDA needs the pods' own port.
