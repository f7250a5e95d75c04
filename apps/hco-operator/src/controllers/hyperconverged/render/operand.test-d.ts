/** The compiler runs these checks: each `@ts-expect-error` fails the type check if its misspelling is accepted. */
import { CDI } from '@operators/apis';
import { exactly } from '../../../api/operands/exact.ts';
import { KubeVirt, type KubeVirtConfiguration } from '../../../api/operands/kubevirt.ts';
import { definePart } from './operand.ts';
import { omitEmpty } from './values.ts';

const kubevirt = { type: KubeVirt, name: 'a', component: 'a' };
const configuration = exactly<KubeVirtConfiguration>();
const migrations = () => ({ allowPostCopy: true, progresTimeout: 1 });

definePart({ ...kubevirt, render: () => ({ spec: { productName: 'a', ...omitEmpty({ productVersion: 'a' }) } }) });
configuration({ cpuModel: 'a', network: { binding: { anyName: { sidecarImage: 'a' } } } });

// @ts-expect-error A field at the top.
definePart({ ...kubevirt, render: () => ({ spce: {} }) });
// @ts-expect-error A field in a spread.
definePart({ ...kubevirt, render: () => ({ spec: { productName: 'a', ...omitEmpty({ productVersoin: 'a' }) } }) });
// @ts-expect-error A field that a helper returns.
definePart({ ...kubevirt, render: () => ({ spec: { configuration: { migrations: migrations() } } }) });
// @ts-expect-error A field of a kind whose type comes from a schema.
definePart({ ...kubevirt, type: CDI, render: () => ({ spec: { config: { logVerbosity: 1, featureGate: ['a'] } } }) });
// @ts-expect-error The field of the status that holds the version.
definePart({ ...kubevirt, reports: { wanted: 'KUBEVIRT_VERSION', found: 'observedVersion' }, render: () => ({}) });
// @ts-expect-error A field in a list.
configuration({ permittedHostDevices: { usb: ['a'].map((name) => ({ resourceName: name, selector: [] })) } });
// @ts-expect-error A field in a map.
configuration({ network: { binding: { anyName: omitEmpty({ sidecarImage: 'a', downwardApi: 'a' }) } } });
