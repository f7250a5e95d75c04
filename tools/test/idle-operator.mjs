// A bundle that reconciles nothing, so a test sets the status itself. In the namespace `doomed` it fails at start.
const labels = { app: 'idle' };
const env = [{ name: 'NAMESPACE', valueFrom: { fieldRef: { fieldPath: 'metadata.namespace' } } }];
const template = { metadata: { labels }, spec: { containers: [{ name: 'idle', image: 'idle', env }] } };
const objects = (name) => [
  { apiVersion: 'v1', kind: 'Namespace', metadata: { name } },
  { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'default', namespace: name } },
  {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name, namespace: name },
    spec: { selector: { matchLabels: labels }, template },
  },
];

if (process.argv[2] === 'manifests') {
  console.log(JSON.stringify({ kind: 'List', items: ['idle', 'doomed'].flatMap(objects) }));
} else if (process.env.NAMESPACE === 'doomed') {
  console.error('a setting is missing');
  process.exitCode = 1;
} else {
  setInterval(() => {}, 60_000);
}
