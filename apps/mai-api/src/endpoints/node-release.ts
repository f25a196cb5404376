import { appRouter, call } from '@holdpoint/api';
import { z } from 'zod';
import { answer, bit, ok, toBit } from '../answers.ts';
import { endpoint } from '../trpc.ts';

const release = z
  .object({
    version: z.string(),
    manifest: z
      .string()
      .meta({ description: 'JSON text with `format`, `version`, `os`, `arch`, `sha256` and `size`.' }),
    signature: z.string().meta({ description: "Ed25519 over the manifest's UTF-8 bytes, in base64." }),
    public_key: z
      .string()
      .meta({ description: 'For pinning at install. An update is checked against the pinned key alone.' }),
    published: bit.meta({
      description: '0 if its key was thrown away: such a release is for installing, and is never an update.',
    }),
  })
  .meta({ id: 'NodeRelease' });

export const nodeRelease = endpoint({
  method: 'GET',
  path: '/node/release',
  protect: false,
  summary: 'Get the current release of mai_node',
  description: 'The signed manifest for an operating system and architecture, or null if there is none.',
})
  .input(
    z.object({
      os: z.string().meta({ description: '`linux` or `darwin`.' }),
      arch: z.string().meta({ description: '`x64` or `arm64`.' }),
    }),
  )
  .output(answer({ release: release.nullable() }))
  .query(async ({ ctx, input: { os, arch } }) => {
    const current = await call(ctx.api, appRouter.worker.getNodeRelease, undefined);
    const signed = current?.manifests[`${os}-${arch}`];
    if (!current || !signed) return ok({ release: null });
    return ok({
      release: {
        ...signed,
        version: current.version,
        public_key: current.publicKey,
        published: toBit(current.isPublished),
      },
    });
  });
