import { getSystemErrorMap } from 'node:util';
import { PostgresError } from 'postgres';
import { isUnavailable } from '../errors.ts';
import { OperatorError } from '../operator-error.ts';

/** For `catch`: what the disk or the database refused becomes a sentence for the operator. A bug keeps its stack. */
export function explainFailure(sentence: (reason: string) => string) {
  return (error: NodeJS.ErrnoException): never => {
    const reason = reasonFor(error);
    throw reason ? new OperatorError(sentence(reason)) : error;
  };
}

function reasonFor(error: NodeJS.ErrnoException): string | undefined {
  if (error instanceof OperatorError) return undefined;
  if (error.name === 'AbortError') return 'it was interrupted';
  if (error.code?.startsWith('Z_')) return 'its contents are damaged';
  if (error.syscall) return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.code;
  return error instanceof PostgresError || isUnavailable(error) ? error.message : undefined;
}
