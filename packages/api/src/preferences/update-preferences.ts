import { keysOf, LANGUAGES, mayHide, type PartKind, preferencesOf, THEMES } from '@holdpoint/domain';
import { z } from 'zod';
import { sessionProcedure } from '../procedures.ts';

const placements = <Kind extends PartKind>(kind: Kind) =>
  z
    .array(z.object({ key: z.enum(keysOf(kind)), enabled: z.boolean(), pinned: z.boolean() }))
    .refine((list) => new Set(list.map(({ key }) => key)).size === list.length, 'Must name each one once.')
    .refine((list) => list.every(({ key, enabled }) => enabled || mayHide(key)), 'Settings cannot be hidden.');

const width = z.number().positive().max(100).optional();

const choices = z.strictObject({
  language: z.enum(LANGUAGES),
  theme: z.enum(THEMES),
  tabs: placements('tabs'),
  sidebars: placements('sidebars'),
  widgets: placements('widgets'),
  showSidePanels: z.boolean(),
  panelWidths: z.strictObject({ left: width, right: width }),
  activeSidebar: z.enum(keysOf('sidebars')).nullable(),
});

/** Changes what it is given, and leaves the rest. */
export const updatePreferences = sessionProcedure
  .input(choices.partial())
  .mutation(async ({ ctx, input }) => preferencesOf(await ctx.store.preferences.save(ctx.person, input)));
