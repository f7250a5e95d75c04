import { expect, test } from 'vitest';
import { couldPrune, crdLacks } from './compare.ts';
import { misfitsUnder } from './misfits.ts';

const crdOf = (spec: object, rest = {}) => {
  const openAPIV3Schema = { type: 'object', properties: { spec: { type: 'object', ...spec } } };
  return { spec: { versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema }, ...rest }] } };
};
const properties = {
  mode: { type: 'string', enum: ['On', 'Off'], default: 'On' },
  port: { type: 'integer', maximum: 65535 },
  nets: { type: 'array', 'x-kubernetes-list-type': 'set', items: { type: 'string', format: 'cidr' } },
};
const rule = { rule: "self.mode == 'On' || !has(self.port)", message: 'a port needs mode On' };
const FULL = crdOf({ properties, 'x-kubernetes-validations': [rule] });

test.each([
  [{ port: 80, nets: ['10.0.0.0/8'] }, []],
  [{ port: null, gone: null }, []],
  [{ prot: 80 }, ['spec.prot pruned: is not a known field']],
  [{ port: '80' }, ['spec.port refused: must be an integer']],
  [{ port: 65536 }, ['spec.port refused: must be at most 65535']],
  [{ mode: 'on' }, ['spec.mode refused: must be one of "On", "Off"']],
  [{ nets: ['10.0.0.0'] }, ['spec.nets[0] refused: must have the format cidr']],
  [{ nets: ['::/0', '::/0'] }, ['spec.nets refused: must not have "::/0" twice']],
  [{ mode: 'Off', port: 80 }, ['spec refused: a port needs mode On']],
])('the misfits of %j', async (spec, expected) => {
  const misfits = (await misfitsUnder(FULL))({ apiVersion: 'a/v1', kind: 'A', metadata: { name: 'a' }, spec });
  expect(misfits.map(({ field, effect, message }) => `${field} ${effect}: ${message}`)).toEqual(expected);
});

test.each([
  ['cidr(self.net) == cidr(self.net).masked()', ['10.0.0.0/8', 'FD00:0::/64'], ['10.0.0.1/8', 'fd00::1/64', 'ten']],
  [
    'cidr(self.net).ip().family() == 6 && cidr(self.net).prefixLength() < 65',
    ['::/64'],
    ['::/65', '::ffff:a00:0/64', '10.0.0.0/8'],
  ],
  ["cidr('10.0.0.0/8').containsCIDR(self.net)", ['10.1.0.0/16'], ['10.0.0.0/7', '11.0.0.0/16', '::/64']],
  ["cidr('10.0.0.0/8').containsIP(self.net)", ['10.1.2.3'], ['11.0.0.0', '::1', '::ffff:10.0.0.1', '010.0.0.1']],
  ["ip(self.net) == ip('::1')", ['0::1'], ['::2', '::1%eth0']],
])('the rule %s', async (rule, fitting, others) => {
  const judge = await misfitsUnder(crdOf({ properties: { net: {} }, 'x-kubernetes-validations': [{ rule }] }));
  const fits = (net: string) => judge({ apiVersion: 'a/v1', kind: 'A', metadata: {}, spec: { net } }).length === 0;
  expect([...fitting, ...others].filter(fits)).toEqual(fitting);
});

test('a rule that only the API server can evaluate is an error, and not a pass', async () => {
  const crd = crdOf({ 'x-kubernetes-validations': [{ rule: 'isQuantity(self.size)' }] });
  await expect(misfitsUnder(crd)).rejects.toThrow(/isQuantity.*cannot be evaluated here/);
});

test('CRDs are compared by what they hold', () => {
  const older = crdOf({ properties: { mode: { type: 'string', enum: ['On'], description: 'Other words.' } } });
  const newer = crdOf({ properties: { mode: properties.mode, port: {} } }, { subresources: { status: {} } });
  expect(crdLacks(older, newer)).toEqual([
    'the status subresource',
    'spec.port',
    'the default of spec.mode',
    'the value "Off" of spec.mode',
  ]);
  expect(crdLacks(newer, older)).toEqual([]);
  const open = crdOf({ 'x-kubernetes-preserve-unknown-fields': true });
  expect([couldPrune(older, newer), couldPrune(newer, older), couldPrune(open, newer)]).toEqual([false, true, true]);
});
