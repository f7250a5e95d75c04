import parse from 'semver/functions/parse.js';

/** `restated` is the same version in other words, such as with other build metadata. */
export type VersionStep = 'none' | 'restated' | 'upgrade' | 'downgrade';

/** What going from the version that is rolled out to the running one amounts to. When in doubt, it is an upgrade. */
export function versionStep(observed: string | undefined, running: string): VersionStep {
  if ((observed ?? '') === running) return 'none';
  const [from, to] = [observed ?? '', running].map((text) => (/^v?\d\S*$/.test(text) ? parse(text) : null));
  if (!from || !to) return 'upgrade';
  const order = to.compare(from);
  return order === 0 ? 'restated' : order > 0 ? 'upgrade' : 'downgrade';
}
