/** `-bootstrap-crds`: one round of what `-manage-crds` does, for the line that is named or else the cluster's. */
import { Cache, type Client, crdName, createLogger, directView } from '@operators/core';
import { calicoCrdTypes } from '../../api/calico-crds/index.ts';
import { OWN_KINDS } from '../../api/crds.ts';
import { schemasOnDemand } from '../../common/crds/age.ts';
import { heldSentences } from '../../common/crds/wording.ts';
import type { Config } from '../../config.ts';
import { type CrdScope, readScope } from './scope.ts';
import { type CrdTools, updateCalicoCrd, updateOwnCrd } from './upkeep.ts';

/** What it leaves as it is, it says, and does not fail for: upstream's manifests run it before the operator starts. */
export async function bootstrapCrds(
  client: Client,
  config: Config,
  named: string | undefined,
  print: (text: string) => void,
): Promise<void> {
  const say = (message: string): void => print(`${message}\n`);
  const view = directView(new Cache({ client, log: createLogger('silent'), once: true }));
  const tools: CrdTools = { view, writer: client, log: { info: say, warn: say } };
  const chosen = await readScope(view, config);
  const scope: CrdScope = chosen.own && named ? { own: true, line: named } : chosen;
  const holds = [];
  for (const kind of scope.own ? OWN_KINDS : [])
    holds.push({ name: crdName(kind.type), held: (await updateOwnCrd(tools, kind)).hold?.why });
  if (scope.line === undefined) say(`Calico's CRDs are left as they are: ${scope.reason}`);
  else {
    const schemas = schemasOnDemand();
    for (const type of calicoCrdTypes(scope.line))
      holds.push({ name: crdName(type), held: (await updateCalicoCrd(tools, type, scope.line, schemas)).hold?.why });
  }
  heldSentences(holds).forEach(say);
}
