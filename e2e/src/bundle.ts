/** Opens what `status --bundle` wrote, and searches it. */
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import type { KubeObject } from '@operators/testing';
import { execute } from './kubectl.ts';

/** Unpacks the archive beside itself. Gives each file's text by its path. */
export async function unpack(archive: string): Promise<Record<string, string>> {
  await execute('tar', ['--extract', '--gzip', `--file=${archive}`, `--directory=${dirname(archive)}`]);
  const root = join(dirname(archive), 'bundle');
  const entries = await readdir(root, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  const files = paths.map(async (path) => [relative(root, path), await readFile(path, 'utf8')] as const);
  return Object.fromEntries(await Promise.all(files));
}

/** Names each file that shows a value of one of these Secrets. Of a key in PEM, one line is too much. */
export function leaks(files: Record<string, string>, secrets: readonly KubeObject[]): string[] {
  return secrets.flatMap(({ metadata, data = {} }) =>
    Object.entries(data as Record<string, string>).flatMap(([key, encoded]) => {
      const text = Buffer.from(encoded, 'base64').toString();
      const lines = text.includes('PRIVATE KEY') ? text.split('\n').filter((line) => line.length === 64) : [];
      const parts = [encoded, text.trim(), ...lines].filter((part) => part.length >= 6);
      const showing = Object.entries(files).filter(([, content]) => parts.some((part) => content.includes(part)));
      return showing.map(([file]) => `${file} shows ${key} of Secret ${metadata.name ?? ''}`);
    }),
  );
}
