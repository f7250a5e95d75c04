import { field, isList } from '../object/json.ts';

function grants(rules: unknown): Set<string> {
  const all = new Set<string>();
  for (const rule of isList(rules) ? rules : []) {
    const each = (key: string): unknown[] => {
      const values = field(rule, key);
      return isList(values) && values.length > 0 ? values : [null];
    };
    for (const verb of each('verbs'))
      for (const group of each('apiGroups'))
        for (const resource of each('resources'))
          for (const name of each('resourceNames'))
            for (const url of each('nonResourceURLs')) all.add(JSON.stringify([verb, group, resource, name, url]));
  }
  return all;
}

/** Whether two lists of RBAC rules allow the same, however they are grouped. */
export function sameGrants(a: unknown, b: unknown): boolean {
  return grants(a).symmetricDifference(grants(b)).size === 0;
}
