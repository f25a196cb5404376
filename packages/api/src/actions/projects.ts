import { refuseUnknownProject } from '@holdpoint/domain';
import { z } from 'zod';
import { id } from '../adapter/loose-fields.ts';
import { readAction } from './action.ts';
import { paging, spellPage } from './paging.ts';
import { spellBuild } from './spelling.ts';

export const projectsList = readAction({
  name: 'projects.list',
  aliases: ['list_projects'],
  scope: 'read_projects',
  description: "Your owner's projects, newest first: `id`, `title`, `status` and `revision`.",
  input: paging,
  example: { limit: 10 },
  read: async ({ store, agent }, page) =>
    spellPage(await store.projects.list(agent.ownerId, page), ({ id, title, status, revision }) => ({
      id,
      title,
      status,
      revision,
    })),
});

export const projectsGet = readAction({
  name: 'projects.get',
  aliases: ['get_project'],
  scope: 'read_projects',
  description: 'One project, with `raw_mml`, `last_validation` and `last_build`.',
  input: z.object({ project_id: id }),
  example: { project_id: 12 },
  async read({ store, agent }, { project_id: projectId }) {
    const project = (await store.projects.find(agent.ownerId, projectId)) ?? refuseUnknownProject(projectId);
    const [build] = (await store.builds.list({ projectId }, { limit: 1 })).items;
    const { id, title, status, revision, rawMml, lastValidation } = project;
    return {
      id,
      title,
      status,
      revision,
      raw_mml: rawMml,
      last_validation: lastValidation,
      last_build: build ? spellBuild(build) : null,
    };
  },
});

export const firmwareList = readAction({
  name: 'firmware.list',
  aliases: ['list_firmware'],
  scope: 'read_firmware',
  description: "Your owner's builds, newest first, each with its image's `size` and `sha256`, or its `error`.",
  input: paging,
  example: { limit: 10 },
  read: async ({ store, agent }, page) =>
    spellPage(await store.builds.list({ ownerId: agent.ownerId }, page), spellBuild),
});
