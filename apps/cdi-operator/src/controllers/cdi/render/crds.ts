import { type Component, keepStoredVersions } from '@operators/core';
import { operandCrds } from '../../../api/operand-crds.ts';
import type { Model } from '../resolve.ts';

export function crds(model: Model): Component {
  return {
    name: 'crds',
    objects: operandCrds(model.line).map((crd) => keepStoredVersions(crd, model.crds.get(crd.metadata.name))),
  };
}
