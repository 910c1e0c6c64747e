apiVersion: apps/v1
kind: Deployment
metadata:
  name: pr-walkthrough
spec:
  replicas: 2
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The pause before the stop, and the server's own shutdown.
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: pr-walkthrough
      containers:
        - name: server
          image: pr-walkthrough
          args: [serve]
          env:
            - name: WALKTHROUGH_CREDENTIALS_FILE
              value: /etc/pr-walkthrough/credentials.json
            - name: WALKTHROUGH_METRICS_LISTEN
              value: ":9090"
            # It holds repositories' source. The server creates the folder, for its user alone.
            - name: WALKTHROUGH_REPOSITORY_CACHE
              value: /cache/repositories
          envFrom:
            - secretRef:
                name: pr-walkthrough-database
          ports:
            - { name: http, containerPort: 8080 }
            - { name: metrics, containerPort: 9090 }
          # Migrations run before the server listens.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: http }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          # Lets the ingress stop sending first. Needs Kubernetes 1.30.
          lifecycle:
            preStop:
              sleep: { seconds: 5 }
          resources:
            requests: { cpu: 50m, memory: 128Mi }
            limits: { cpu: "1", memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - { name: app, mountPath: /etc/pr-walkthrough, readOnly: true }
            - { name: cache, mountPath: /cache }
      volumes:
        - name: cache
          emptyDir: { sizeLimit: 5Gi }
        - name: app
          secret:
            secretName: pr-walkthrough-app
            defaultMode: 288 # 0440
