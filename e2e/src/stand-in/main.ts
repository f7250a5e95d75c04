/**
 * The program of the stand-in image.
 *
 * - `substitute FOLDER IMAGE`: the admission webhook that gives operands' pods this image.
 * - `serve FOLDER...`: an operand. With a key pair in one of the folders, it admits every request and serves empty APIs.
 * - `idle`, `exit`: any other container, and an init container.
 */
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { type PodSpec, standInFor } from './pod.ts';

interface Review {
  request: { uid: string; object: { spec: PodSpec } };
}

function serve(folder: string, verdict: (review: Review) => object): void {
  const pair = { cert: readFileSync(join(folder, 'tls.crt')), key: readFileSync(join(folder, 'tls.key')) };
  createServer(pair, (request, response) => {
    const reply = (status: number, body: object) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    const groupVersion = /^\/apis\/([^/]+\/[^/?]+)(\?|$)/.exec(request.url ?? '')?.[1];
    if (request.method === 'POST') {
      (json(request) as Promise<Review>)
        .then((review) => {
          const answer = { uid: review.request.uid, allowed: true, ...verdict(review) };
          reply(200, { apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview', response: answer });
        })
        .catch((error: unknown) => reply(400, { message: String(error) }));
    } else if (groupVersion) reply(200, { apiVersion: 'v1', kind: 'APIResourceList', groupVersion, resources: [] });
    else reply(404, {});
  }).listen(8443);
}

function substitute({ request: { object } }: Review, image: string): object {
  const repository = (reference = '') => reference.replace(/\/[^/]*$/, '');
  // The suite's own images are all in one place.
  if (repository(object.spec.containers[0]?.image) === repository(image)) return {};
  const patch = [{ op: 'replace', path: '/spec', value: standInFor(object.spec, image) }];
  return { patchType: 'JSONPatch', patch: Buffer.from(JSON.stringify(patch)).toString('base64') };
}

const [mode, ...args] = process.argv.slice(2);
const folder = args.find((each) => existsSync(join(each, 'tls.key')));
if (folder !== undefined) serve(folder, (review) => (mode === 'substitute' ? substitute(review, args[1] ?? '') : {}));
if (mode !== 'exit') setInterval(() => undefined, 2 ** 30);
process.on('SIGTERM', () => process.exit(0));
