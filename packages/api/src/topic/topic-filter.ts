import { STAGES } from '@holdpoint/domain';
import { z } from 'zod';
import { name } from '../fields.ts';

/** `author` is a user name. */
export const topicFilter = z.object({ stages: z.array(z.enum(STAGES)).optional(), author: name.optional() });
