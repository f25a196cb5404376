import { AI_MODES } from '@holdpoint/domain';
import { z } from 'zod';
import { sessionProcedure } from '../procedures.ts';

export const setAiMode = sessionProcedure
  .input(z.object({ mode: z.enum(AI_MODES) }))
  .mutation(({ ctx, input }) => ctx.store.ai.setMode(ctx.person, input.mode));
