import { LIMITS } from '@holdpoint/domain';
import { check, EXAMPLE } from '@holdpoint/mml';
import { z } from 'zod';
import { id, optional } from '../adapter/loose-fields.ts';
import { mml, optionalLine } from '../fields.ts';
import { requestAction } from './action.ts';

const draftCreate = requestAction({
  name: 'project_draft.create',
  aliases: ['create_project_draft', 'project_create'],
  relayName: 'project_draft.create',
  kind: 'draft',
  description:
    'Asks your owner to create a project. MML with errors is accepted too, and `diagnostics` lists them. Once executed, `result` has `project_id`.',
  input: z.object({
    raw_mml: mml,
    title: optional(optionalLine(LIMITS.titleLength)).meta({ description: "Default: the PROJECT's name." }),
  }),
  example: { title: 'Blink', raw_mml: EXAMPLE },
  ask: ({ raw_mml, title }) => ({ kind: 'draft', projectId: null, title: title || titleIn(raw_mml), rawMml: raw_mml }),
});

function titleIn(rawMml: string): string {
  return optionalLine(LIMITS.titleLength).safeParse(check(rawMml).name).data || 'Untitled project';
}

const validateRequest = requestAction({
  name: 'project.validate.request',
  aliases: ['validate_config'],
  relayName: 'project.validate',
  kind: 'validate',
  description:
    "Asks your owner to validate a project's current revision. Once executed, `result` has `valid` and `diagnostics`.",
  input: z.object({ project_id: id }),
  example: { project_id: 12 },
  ask: ({ project_id }) => ({ kind: 'validate', projectId: project_id, title: null, rawMml: null }),
});

const buildRequest = requestAction({
  name: 'project.build.request',
  aliases: ['build_request'],
  relayName: 'project.build',
  kind: 'build',
  description:
    "Asks your owner to build firmware from a project's current revision. `result` then has `build_id`, and `error` if it failed. They flash it themselves.",
  input: z.object({ project_id: id }),
  example: { project_id: 12 },
  ask: ({ project_id }) => ({ kind: 'build', projectId: project_id, title: null, rawMml: null }),
});

const updateRequest = requestAction({
  name: 'project.update.request',
  relayName: 'project.update',
  kind: 'update',
  description:
    "Asks your owner to replace a project's whole MML. Send the `revision` that you read, so as not to undo a later change. It fails if the project changes before they approve.",
  input: z.object({
    project_id: id,
    revision: optional(id).meta({ description: 'The one that you read.' }),
    raw_mml: mml,
  }),
  example: { project_id: 12, revision: 1, raw_mml: EXAMPLE },
  basedOn: ({ revision }) => revision,
  ask: ({ project_id, raw_mml }) => ({ kind: 'update', projectId: project_id, title: null, rawMml: raw_mml }),
});

export const ASKS = { draft: draftCreate, validate: validateRequest, build: buildRequest, update: updateRequest };
