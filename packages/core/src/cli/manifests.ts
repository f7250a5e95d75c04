/** The `manifests` command. */
import { type Command, Option } from 'commander';
import type { ManifestOptions } from '../manifests/install.ts';
import { mirrored, withMirror } from '../manifests/mirror.ts';
import { architecturesOf, onArchitectures } from '../manifests/platform.ts';
import { readerManifests } from '../manifests/reader.ts';
import { CustomResourceDefinition, Role } from '../object/kinds.ts';
import type { Operator } from '../runtime/operator.ts';
import { addFlags, mirrorOption, parseImage, parseNamespace } from './flags.ts';
import { toYaml } from './output.ts';
import type { Terminal } from './terminal.ts';

interface ManifestFlags extends ManifestOptions {
  /** Its architectures. */
  platform?: string[];
  mirror?: string;
  withoutNamespace?: boolean;
  withoutCrds?: boolean;
  onlyCrds?: boolean;
  onlyRbac?: boolean;
  reader?: boolean;
}

/** The flags that print no pod. */
const WITHOUT_PODS = ['onlyCrds', 'onlyRbac', 'reader'];

export function addManifestsCommand(root: Command, operator: Operator, terminal: Terminal): void {
  const { install } = operator;
  const command = root
    .command('manifests')
    .description('print the YAML that installs the operator')
    .option('-n, --namespace <name>', 'the namespace to install into', parseNamespace, install.namespace)
    .option('--image <reference>', "the operator's image", parseImage, install.image)
    .addOption(
      new Option('--platform <list>', 'what the image is for, such as linux/amd64; its pods get that node affinity')
        .argParser(architecturesOf)
        .conflicts(WITHOUT_PODS),
    )
    .option('--without-namespace', 'leave the Namespace out, as deleting it would delete all that is in it')
    .option('--without-crds', 'leave the CRDs out, as when someone else applies them')
    .addOption(new Option('--only-crds', 'print only the CRDs').conflicts(['withoutCrds', 'onlyRbac', 'reader']))
    .option('--only-rbac', 'print only the roles and their bindings, for `kubectl auth reconcile`')
    .option('--reader', 'print instead a read-only account with which a pipeline can run diff and status');
  if (operator.images) command.addOption(mirrorOption().conflicts(WITHOUT_PODS));
  const installFlags = addFlags(command, install.flags);
  command.action(async (flags: ManifestFlags) => {
    const { namespace, platform, mirror, withoutNamespace, withoutCrds, onlyCrds, onlyRbac, reader } = flags;
    const image = mirrored(flags.image, mirror);
    const options = { namespace, image, flags: installFlags() };
    const objects = reader ? readerManifests(install, options) : install.manifests(options);
    const wanted = objects
      .filter(({ kind }) => !withoutNamespace || kind !== 'Namespace')
      .filter(({ kind }) => (kind === CustomResourceDefinition.kind ? !withoutCrds : !onlyCrds))
      .filter(({ apiVersion }) => !onlyRbac || apiVersion === Role.apiVersion)
      .map((object) => (platform ? onArchitectures(object, image, platform) : object))
      .map((object) => (mirror === undefined ? object : withMirror(object, image, mirror)));
    terminal.out(await toYaml(wanted));
  });
}
