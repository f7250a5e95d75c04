/** Builds an app's self-contained `dist/main.js`. Usage: `node tools/src/bundle.ts apps/<name>-operator`. */
import { join, resolve } from 'node:path';
import { bundle } from './bundler.ts';
import { WORKSPACE } from './workspace.ts';

if (process.argv[2] === undefined) throw new Error('usage: bundle.ts <project folder>');
const project = resolve(process.argv[2]);
await bundle(WORKSPACE, project, join(project, 'dist'));
