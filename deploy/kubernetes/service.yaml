apiVersion: v1
kind: Service
metadata:
  name: pr-walkthrough
spec:
  ports:
    - { name: http, port: 80, targetPort: http }
    - { name: metrics, port: 9090, targetPort: metrics }
