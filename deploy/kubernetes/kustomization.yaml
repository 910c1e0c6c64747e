# Two replicas on a PostgreSQL of your own. Before `kubectl apply -k .`, name your image below and
# put two files here: credentials.json from setup, and database.env made from database.env.example.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

labels:
  - pairs:
      app.kubernetes.io/name: pr-walkthrough
    includeSelectors: true

resources:
  - deployment.yaml
  - service.yaml
  - ingress.yaml
  - disruption-budget.yaml

images:
  - name: pr-walkthrough
    newName: registry.example.com/pr-walkthrough
    newTag: "1"

# A changed secret gets a new name, which rolls the pods.
secretGenerator:
  - name: pr-walkthrough-app
    files: [credentials.json]
  - name: pr-walkthrough-database
    envs: [database.env]
