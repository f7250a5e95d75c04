import { main } from '@operators/core';
import { hcoOperator } from './operator.ts';

main(hcoOperator);
