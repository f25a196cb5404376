import { refuseUnknownProject, requestOwnBuild } from '@holdpoint/domain';
import { fingerprintOf } from '@holdpoint/firmware';
import { z } from 'zod';
import { id } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';

export const startBuild = sessionProcedure
  .input(z.object({ projectId: id }))
  .mutation(async ({ ctx: { store, person }, input: { projectId } }) => {
    const { revision, rawMml } = (await store.projects.find(person.id, projectId)) ?? refuseUnknownProject(projectId);
    const command = requestOwnBuild({ by: person, projectId, revision, fingerprint: fingerprintOf(rawMml) });
    return { buildId: await store.workspaces.change(person.id, command) };
  });
