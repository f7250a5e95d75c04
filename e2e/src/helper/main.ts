/**
 * The program of the helper image, which plays the cluster's users and its storage.
 *
 * - `echo PORT...`: sends back whatever it is sent.
 * - `probe HOST PORT`: keeps testing an echo server, and prints the tally so far twice a second.
 * - `reach HOST PORT`: tests one once.
 * - `mtu`: prints the pod's MTU.
 * - `disks PORT`: serves disks over HTTP.
 * - `describe FILE`: prints what a disk holds.
 * - `upload`: sends a disk to CDI's proxy. The request is on standard input, because it holds a token.
 * - `provision NODE`: provides volumes on that node.
 */
import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { describeDisk, diskServer, upload, type Upload } from './disk.ts';
import { echoServer, reaches, startProbe } from './probe.ts';
import { provision } from './provisioner.ts';

const COMMANDS: Record<string, (...args: string[]) => unknown> = {
  echo: (...ports) => ports.map((port) => echoServer().listen(Number(port))),
  probe(host, port) {
    const { tally } = startProbe({ host, port: Number(port) });
    setInterval(() => console.log(JSON.stringify(tally)), 500);
  },
  reach: async (host, port) => console.log(await reaches({ host, port: Number(port) })),
  mtu: () => console.log(readFileSync('/sys/class/net/eth0/mtu', 'utf8')),
  disks: (port) => diskServer().listen(Number(port)),
  describe: (file) => console.log(describeDisk(readFileSync(file))),
  upload: async () => console.log(await upload((await json(process.stdin)) as Upload)),
  provision,
};

const [name = '', ...args] = process.argv.slice(2);
const command = COMMANDS[name];
if (command === undefined) throw new Error(`There is no command "${name}".`);
process.on('SIGTERM', () => process.exit(0));
command(...args);
