import { z } from 'zod';
import type { Action } from './action.ts';
import { ASKS } from './asks.ts';
import { auditList, context, ideManifest } from './context.ts';
import { libraryList, mmlCheck } from './library.ts';
import { firmwareList, projectsGet, projectsList } from './projects.ts';
import { requestsGet, requestsList } from './requests.ts';

/** All that an agent can do. None of it changes anything but the list of what waits for its owner. */
export const ACTIONS: readonly Action[] = [
  context,
  ideManifest,
  auditList,
  projectsList,
  projectsGet,
  libraryList,
  firmwareList,
  mmlCheck,
  ...Object.values(ASKS),
  requestsGet,
  requestsList,
];

const BY_NAME = new Map(ACTIONS.flatMap((action) => [action.name, ...action.aliases].map((name) => [name, action])));

export function findAction(nameOrAlias: string): Action | undefined {
  return BY_NAME.get(nameOrAlias);
}

/** The action's name where a dot cannot be: in the router, and in models' lists of tools. */
export function keyOf({ name }: Action): string {
  return name.replaceAll('.', '_');
}

export function jsonSchemaOf(input: z.ZodObject) {
  const { $schema: _, ...schema } = z.toJSONSchema(input, { io: 'input' });
  return schema;
}
