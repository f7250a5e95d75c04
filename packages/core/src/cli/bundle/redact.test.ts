import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { secretData } from '../../object/meta.ts';
import { redactor } from './redact.ts';

const secret = (values, type?) => ({ metadata: { name: 's' }, type, data: secretData(values) });
const pem = (body) => `-----BEGIN PRIVATE KEY-----\n${body}\n-----END PRIVATE KEY-----\n`;
const redact = redactor(
  [
    secret({ password: 'hunter2\n', longer: 'hunter2-and-more', quoted: 'say "friend"', short: 'cdi' }),
    secret({ '.dockerconfigjson': '{"auths":{"registry.test":{"password":"pull-pass"}}}' }),
    secret({ conf: 'user=bob\r\n  password=open-sesame\n', key: pem('first-line\nsecond-line') }),
    secret({ '.dockerconfigjson': JSON.stringify({ auths: { quay: { auth: btoa('bob:only:in-auth') } } }) }),
    secret({ namespace: 'calico-system' }, 'kubernetes.io/service-account-token'),
  ],
  [
    {
      spec: {
        containers: [
          {
            env: [
              { name: 'ETCD_PASSWORD', value: 'in-the-open' },
              { name: 'LOG_LEVEL', value: 'verbose' },
            ],
          },
        ],
      },
    },
  ],
);

test.each([
  ['login hunter2-and-more, then hunter2', 'login ***, then ***'],
  [`encoded ${btoa('hunter2\n')}`, 'encoded ***'],
  [JSON.stringify({ msg: 'say "friend"' }), '{"msg":"***"}'],
  ['10:00 user=bob\n10:01   password=open-sesame', '10:00 ***\n10:01   ***'],
  ['10:00 second-line\n10:01 -----END PRIVATE KEY-----', '10:00 ***\n10:01 -----END PRIVATE KEY-----'],
  ['login bob only:in-auth', 'login bob ***'],
  ['denied for pull-pass', 'denied for ***'],
  ['ETCD_PASSWORD=in-the-open', 'ETCD_PASSWORD=***'],
  ['http://me:p@ss@proxy.test:3128/', 'http://***@proxy.test:3128/'],
  ['Authorization: Bearer abcdef.0123456789abcdef', 'Authorization: Bearer ***'],
  ['token eyJhbGciOi.eyJzdWIi.c2ln ends', 'token *** ends'],
  ['a -----BEGIN EC PRIVATE KEY-----\nAAAA\n-----END EC PRIVATE KEY----- b', 'a *** b'],
  ['a -----BEGIN PRIVATE KEY-----\nAAAA', 'a ***'],
  ['cdi in calico-system is verbose about https://quay.io/a@sha256:0', undefined],
])('%j becomes %j', (given, shown = given) => {
  expect(redact.text(given)).toBe(shown);
  expect(redact.value({ deep: [given] })).toEqual({ deep: [shown] });
});

test('30 MB of logs are cleared of 50 keys, even when they nearly hold tokens', () => {
  const bodies = Array.from({ length: 50 }, () => randomBytes(2400).toString('base64').match(/.{64}/g));
  const many = redactor(
    bodies.map((lines) => secret({ key: pem(lines.join('\n')) })),
    [],
  );
  const log = '2030-01-01T00:00:00Z level=info msg="the pass has ended"\n'.repeat(520_000) + 'eyJ-'.repeat(250_000);
  expect(many.text(`${log} ${bodies[49][7]}`).slice(log.length)).toBe(' ***');
});
