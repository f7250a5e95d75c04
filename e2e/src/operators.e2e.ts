/** The life of an installation, from a cluster without the operators back to one. Each step builds on the last. */
import { X509Certificate } from 'node:crypto';
import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { addedSince, inventory } from './inventory.ts';
import { apply, argsOf, asList, condition, get, kubectl, patch, type Ref, removeAll, rolledOut } from './kubectl.ts';
import { neighbourCrds, reportNeighbours } from './neighbours.ts';
import {
  CALICO,
  CDI,
  cli,
  deploymentsIn,
  exampleOf,
  HCO,
  imageOf,
  IMAGES,
  manifestsOf,
  type Operator,
  OPERATORS,
} from './operators.ts';
import { diagnosis, leaseHolder, operandPods, ownPods } from './pods.ts';
import { standInManifests } from './stand-in/install.ts';
import {
  execIn,
  expectDeletionUndone,
  expectHealthy,
  expectReady,
  expectUndone,
  install,
  killLeader,
  scale,
} from './steps.ts';

/** What Calico's operator installs with no owner, so that pods keep their addresses. Its manual says to delete them. */
const CALICO_DATA =
  /^\S+ CustomResourceDefinition \S+ \S+\.(projectcalico\.org|policy\.networking\.k8s\.io|operator\.tigera\.io)$/;
const IN_CALICO_DATA = /^crd\.projectcalico\.org\//;
/** The operators' own pods, which the steps replace. */
const OWN_PODS = /^\S+ (Pod|ReplicaSet) \S+ (tigera-operator|cdi-operator|hyperconverged-cluster)-/;

const HCO_CDI: Ref = { ...CDI.resource, name: 'cdi-kubevirt-hyperconverged' };

let pristine: string[];
const scaffolding: string[] = [];
/** What the suite and each operator have in the cluster before any resource exists. */
const bare: string[] = [];

async function scaffold(manifests: string): Promise<void> {
  scaffolding.push(manifests);
  await apply(manifests);
  for (const deployment of deploymentsIn(manifests)) await rolledOut(deployment);
}

async function expectHyperConvergedReady(): Promise<void> {
  const [pod] = await ownPods(HCO);
  const env = Object.fromEntries((pod?.spec.containers[0]?.env ?? []).map(({ name, value }) => [name, value]));
  await expect.poll(() => reportNeighbours(env).then(() => condition(HCO.resource, 'Ready'))).toBe('True');
}

const settled = (operator: Operator) => (operator === HCO ? expectHyperConvergedReady() : expectReady(operator));

beforeAll(async () => {
  pristine = await inventory();
  // The suite ends by deleting all this, so it must be the one who made it.
  const taken = pristine.filter((line) => OPERATORS.some(({ traces }) => traces.test(line)));
  if (taken.length > 0)
    throw new Error(`The cluster is in use, and was left as it is. It has:\n${taken.slice(0, 9).join('\n')}`);
  if (IMAGES.standIn !== undefined) {
    const namespaces = OPERATORS.map(({ operandNamespace }) => operandNamespace);
    await scaffold(asList(await standInManifests(IMAGES.standIn, namespaces)));
    bare.push(...(await addedSince(pristine)));
  }
});

afterEach(async ({ task }) => {
  if (task.result?.state === 'fail') console.error(await diagnosis(OPERATORS));
});

describe.each(OPERATORS)('$name', (operator) => {
  it('runs as a pod', async () => {
    // CDI has one resource, and from here on HCO provides it.
    if (operator === HCO) await cli(CDI, 'uninstall', '--yes');
    const before = await inventory();
    if (operator === HCO) await scaffold(asList(neighbourCrds()));
    await install(operator, 'first');
    await expect.poll(() => leaseHolder(operator)).toBeDefined();
    bare.push(...(await addedSince(before)));
  });

  it('deploys its example', async () => {
    // A webhook's Service answers a moment after its pod is Ready.
    await expect.poll(() => apply(exampleOf(operator), `--namespace=${operator.namespace}`)).toContain('applied');
    await settled(operator);
    await expectHealthy(operator);
  });

  it("answers to upstream's command, with no shell, no root and nothing to write to", async () => {
    expect(await execIn(operator, operator.command, '--help')).toContain('manifests');
    await expect(execIn(operator, 'sh', '-c', 'true')).rejects.toThrow(/not found/);
    expect(await execIn(operator, 'node', '--print', 'process.getuid()')).toMatch(/^[1-9]\d*$/m);
    await expect(execIn(operator, 'node', '--eval', 'fs.writeFileSync("/app/x", "")')).rejects.toThrow(/EROFS/);
  });

  it('undoes a change and a deletion', async () => {
    for (const drift of operator.drifts) await expectUndone(drift);
    await expectDeletionUndone(operator);
    await settled(operator);
  });

  it("goes on when its leader's pod is killed", async () => {
    // Two pods on one node cannot share its ports.
    if (!operator.hostNetwork) await scale(operator, 2);
    const killed = await killLeader(operator);
    await expect.poll(async () => (await leaseHolder(operator)) ?? killed).not.toBe(killed);
    await expectUndone(operator.drifts[0]);
    await scale(operator, 1);
    await settled(operator);
  });

  it("moves to a new image and leaves its operands' pods running", async () => {
    const leader = await leaseHolder(operator);
    const before = await operandPods(operator);
    await install(operator, 'next');
    await expect.poll(async () => (await leaseHolder(operator)) ?? leader).not.toBe(leader);
    const images = (await ownPods(operator)).map(({ spec }) => spec.containers[0]?.image);
    expect(new Set(images)).toEqual(new Set([imageOf(operator, 'next')]));
    // Once it has repaired something, the new leader has been over everything.
    await expectUndone(operator.drifts[0]);
    await settled(operator);
    await expect.poll(() => operandPods(operator)).toEqual(before);
    await expectHealthy(operator);
  });

  if (operator !== CDI) return;
  it('upgrades its operands to a new version', async () => {
    const deployment = { type: 'deployment', name: CDI.deployment, namespace: CDI.namespace };
    const version = async () => (await get(CDI.resource))?.status?.observedVersion;
    const next = `${String(await version()).replace(/\d+$/, (last) => String(Number(last) + 1))}-e2e`;
    const before = await operandPods(CDI);
    // There are no images of that version, so another setting makes its pods differ.
    await kubectl(['set', 'env', ...argsOf(deployment), `OPERATOR_VERSION=${next}`, 'VERBOSITY=2']);
    await expect.poll(version).toBe(next);
    await expectReady(CDI);
    expect(Object.values((await get(CDI.operand))?.metadata.labels ?? {})).toContain(next);
    await expect.poll(async () => (await operandPods(CDI)).filter((pod) => before.includes(pod))).toEqual([]);
  });
});

describe.runIf(OPERATORS.includes(HCO))('HyperConverged', () => {
  it('drives CDI', async () => {
    await expectReady({ resource: HCO_CDI });
    const secret = { type: 'secret', name: 'cdi-apiserver-server-cert', namespace: CDI.namespace };
    const lifetimeHours = async () => {
      const data = (await get<{ data: Record<string, string> }>(secret))?.data ?? {};
      const { validFromDate, validToDate } = new X509Certificate(Buffer.from(data['tls.crt'] ?? '', 'base64'));
      return Math.round((validToDate.getTime() - validFromDate.getTime()) / 3_600_000);
    };
    expect(await lifetimeHours()).toBe(24);
    await patch(HCO.resource, { spec: { certConfig: { server: { duration: '20h0m0s', renewBefore: '10h0m0s' } } } });
    await expect.poll(lifetimeHours).toBe(20);
  });

  it("is validated through the webhook's Service", async () => {
    const change = { spec: { certConfig: { ca: { duration: '1h0m0s', renewBefore: '2h0m0s' } } } };
    await expect(patch(HCO.resource, change)).rejects.toThrow(/admission webhook.*denied.*certConfig\.ca/s);
  });

  it("is mutated through the webhook's Service", async () => {
    const change = { spec: { evictionStrategy: null } };
    const strategy = await patch(HCO.resource, change, '--output=jsonpath={.spec.evictionStrategy}');
    expect(strategy).toMatch(/^(None|LiveMigrate)$/);
  });

  it("is converted through the webhook's Service", async () => {
    const v1 = await get({ ...HCO.resource, type: 'hyperconvergeds.v1.hco.kubevirt.io' });
    expect(v1?.spec).toMatchObject({ security: { certConfig: { server: { duration: '20h0m0s' } } } });
  });
});

describe('uninstalling', () => {
  it('deleting the resources takes away all that the operators deployed', async () => {
    for (const operator of OPERATORS.toReversed()) {
      if (operator === CDI && OPERATORS.includes(HCO)) expect(await get(HCO_CDI)).toBeUndefined();
      else await removeAll(exampleOf(operator));
    }
    const left = async () =>
      (await addedSince([...pristine, ...bare])).filter(
        (line) => ![OWN_PODS, CALICO_DATA, IN_CALICO_DATA].some((kind) => kind.test(line)),
      );
    await expect.poll(left).toEqual([]);
  });

  it('deleting the manifests leaves the cluster as it was', async () => {
    for (const operator of OPERATORS.toReversed()) await removeAll(await manifestsOf(operator));
    for (const manifests of scaffolding) await removeAll(manifests);
    const crds = OPERATORS.includes(CALICO)
      ? (await addedSince(pristine)).filter((line) => CALICO_DATA.test(line))
      : [];
    if (crds.length > 0) await kubectl(['delete', 'crd', ...crds.map((line) => line.replace(/.* /, ''))]);
    await expect.poll(() => addedSince(pristine)).toEqual([]);
  });
});
