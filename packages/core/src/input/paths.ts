import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../errors.ts';
import { unreadable } from './documents.ts';

const MANIFEST = /\.(json|ya?ml)$/;

function filesIn(folder: string, recursive: boolean): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return recursive ? filesIn(path, recursive) : [];
    return MANIFEST.test(path) ? [path] : [];
  });
}

/** The files that one `-f` stands for, in the order in which kubectl takes them. */
export function filesAt(path: string, recursive: boolean): string[] {
  let files: string[];
  try {
    files = path !== '-' && statSync(path).isDirectory() ? filesIn(path, recursive) : [path];
  } catch (error) {
    throw unreadable(path, error);
  }
  if (files.length > 0) return files;
  throw new UsageError(`${path}: holds no .yaml, .yml or .json file${recursive ? '' : '; -R reads its folders too'}`);
}
