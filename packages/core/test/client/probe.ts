/** Makes the request of `kubectl version` or of `kubectl create namespace x`, with our client in a process of its own. */
import { parseArgs } from 'node:util';
import { Client } from '../../src/client/client.ts';
import { findConnection } from '../../src/client/connection.ts';

async function probe() {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { kubeconfig: text, context: text } });
  const client = new Client(await findConnection(process.env, values.kubeconfig, values.context), {
    fieldManager: 'probe',
    onWarning: (warning) => console.error(`Warning: ${warning}`),
  });
  const asked =
    positionals[0] === 'version'
      ? client.call('GET', '/version')
      : client.call('POST', '/api/v1/namespaces', { body: {} });
  await asked.finally(() => client.close());
}

probe().catch((error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});
