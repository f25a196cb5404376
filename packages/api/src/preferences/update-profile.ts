import { COLLABORATION, PROFILE_LIMITS, tidySkills } from '@holdpoint/domain';
import { z } from 'zod';
import { optionalLine, paragraphs } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';

const { headlineLength, skills, skillLength, descriptionLength } = PROFILE_LIMITS;

export const updateProfile = sessionProcedure
  .input(
    z.object({
      headline: optionalLine(headlineLength),
      collaboration: z.enum(COLLABORATION),
      skills: z.array(optionalLine(skillLength)).overwrite(tidySkills).max(skills, `Must be at most ${skills} skills.`),
      description: paragraphs(descriptionLength),
    }),
  )
  .mutation(({ ctx, input }) => ctx.store.profiles.save(ctx.person, input));
