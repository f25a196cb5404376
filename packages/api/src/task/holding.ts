import { z } from 'zod';
import { id, opaque } from '../fields.ts';

/** How a worker names the task that it holds. */
export const holding = z.object({ taskId: id, claimToken: opaque });
