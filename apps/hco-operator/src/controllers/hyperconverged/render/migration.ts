import { MigController } from '../../../api/operands/migration.ts';
import { HCO_NAME } from '../../../names.ts';
import { definePart, type Part } from './operand.ts';
import { placement } from './values.ts';

export const migrationController: Part = definePart({
  type: MigController,
  name: `migcontroller-${HCO_NAME}`,
  component: 'migration',
  reports: { wanted: 'MIGRATION_OPERATOR_VERSION', found: 'observedVersion' },
  render: ({ spec, tls }) => ({
    spec: {
      imagePullPolicy: 'IfNotPresent' as const,
      infra: placement(spec.infra) ?? {},
      tlsSecurityProfile: tls.profile,
    },
  }),
});
