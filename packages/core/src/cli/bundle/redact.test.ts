import { expect, test } from 'vitest';
import { secretData } from '../../object/meta.ts';
import { redactor } from './redact.ts';

const secret = (values, type?) => ({ metadata: { name: 's' }, type, data: secretData(values) });
const redact = redactor(
  [
    secret({ password: 'hunter2\n', longer: 'hunter2-and-more', quoted: 'say "friend"', short: 'cdi' }),
    secret({ '.dockerconfigjson': '{"auths":{"registry.test":{"password":"pull-pass"}}}' }),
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
