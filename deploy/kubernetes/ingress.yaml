apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: pr-walkthrough
spec:
  tls:
    - hosts: [walkthrough.example.com]
      secretName: pr-walkthrough-tls
  rules:
    - host: walkthrough.example.com
      http:
        paths:
          - path: /webhook
            pathType: Exact
            backend:
              service:
                name: pr-walkthrough
                port: { name: http }
