import { main } from '@operators/core';
import { calicoOperator } from './operator.ts';

main(calicoOperator);
