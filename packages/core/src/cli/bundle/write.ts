/** `status --bundle`: one archive to attach to a bug report. */
import { writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { messageOf, UsageError } from '../../errors.ts';
import { masked } from '../../merge/describe.ts';
import { Secret } from '../../object/kinds.ts';
import { groupOf, isType } from '../../object/meta.ts';
import type { KubeObject } from '../../object/types.ts';
import { toYaml } from '../output.ts';
import type { ClusterSession } from '../session.ts';
import { collect } from './collect.ts';
import { redactor } from './redact.ts';

/** Tools keep copies of an object in its annotations, so those of a Secret go too. */
function shown(object: KubeObject): KubeObject {
  const { managedFields, annotations, ...metadata } = object.metadata;
  return masked({ ...object, metadata: isType(object, Secret) ? metadata : { ...metadata, annotations } });
}

const fileOf = ({ apiVersion, kind }: KubeObject): string =>
  `objects/${[kind, groupOf(apiVersion)].filter(Boolean).join('.')}.yaml`;

/** `status` is the report, or the error that kept it from being made. Gives what could not be read. */
export async function writeBundle(file: string, session: ClusterSession, status: object): Promise<string[]> {
  const { versions, objects, logs, secrets, unread } = await collect(session);
  const redact = redactor(secrets, objects);
  const json = (value: unknown): string => `${JSON.stringify(redact.value(value), null, 2)}\n`;
  const archive = pack();
  const add = (name: string, content: string): unknown => archive.entry({ name: `bundle/${name}` }, content);
  add('status.json', json(status));
  add('versions.json', json(versions));
  add('unread.json', json(unread));
  for (const [name, ofKind] of Map.groupBy(objects, fileOf)) add(name, await toYaml(redact.value(ofKind.map(shown))));
  for (const [name, text] of logs) add(name, redact.text(text));
  archive.finalize();
  // Early Node 20 cuts a pipeline from this library's stream short.
  await writeFile(file, gzipSync(await buffer(archive)), { mode: 0o600 }).catch((error: unknown) => {
    throw new UsageError(`${file}: cannot be written: ${messageOf(error)}`);
  });
  return unread;
}
