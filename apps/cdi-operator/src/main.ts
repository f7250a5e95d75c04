import { main } from '@operators/core';
import { cdiOperator } from './operator.ts';

main(cdiOperator);
