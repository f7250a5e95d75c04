// The least that `installOperator` needs of a bundle. `run` prints what it was given and waits for SIGTERM.
const MANIFESTS = `
apiVersion: apps/v1
kind: Deployment
metadata: { name: toy, namespace: toys }
spec:
  selector: { matchLabels: { app: toy } }
  template:
    metadata: { labels: { app: toy } }
    spec:
      serviceAccountName: toy
      containers:
        - name: toy
          image: toy
          args: [--verbose]
          env:
            - { name: COLOUR, value: red }
            - { name: POD, valueFrom: { fieldRef: { fieldPath: metadata.name } } }
            - { name: NAMESPACE, valueFrom: { fieldRef: { fieldPath: metadata.namespace } } }
            - { name: APP, valueFrom: { fieldRef: { fieldPath: "metadata.labels['app']" } } }
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: toy, namespace: toys }
---
apiVersion: v1
kind: Namespace
metadata: { name: toys }
`;

const [command, ...args] = process.argv.slice(2);
if (command === 'manifests') {
  console.log(MANIFESTS);
} else if (command === 'run') {
  process.on('SIGTERM', () => process.exit(0));
  setInterval(() => {}, 60_000);
  console.log(JSON.stringify({ args, env: process.env }));
} else {
  console.error(`unknown command ${command}`);
  process.exitCode = 2;
}
