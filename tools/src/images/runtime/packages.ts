/** What the sources of a runtime have in common. */
import { join } from 'node:path';
import { WORKSPACE } from '../../workspace.ts';
import type { Component } from '../components.ts';
import type { Files } from '../layer.ts';

export const CACHE: string = join(WORKSPACE, '.tools/images');

export const CA_ROOTS = 'etc/ssl/certs/ca-certificates.crt';

export interface Pin {
  name: string;
  version: string;
  sha256: string;
  /** The package's path of each file that is taken, by its path in the image. */
  files: Partial<Record<string, string>>;
}

export interface Contents {
  files: Files;
  components: Component[];
}

export const isProgram = (path: string): boolean => /^(usr\/)?(bin|lib|lib64)\//.test(path);

export const merged = (parts: readonly Contents[], more: Files): Contents => ({
  files: { ...Object.fromEntries(parts.flatMap(({ files }) => Object.entries(files))), ...more },
  components: parts.flatMap(({ components }) => components),
});
