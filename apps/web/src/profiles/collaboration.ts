import { t } from '../i18n/t.ts';
import type { Tone } from '../ui/tone.ts';
import type { Profile } from './profile.ts';

export const collaborations: Record<Profile['collaboration'], { label: string; tone: Tone }> = {
  unstated: { label: t('Not stated'), tone: 'neutral' },
  open: { label: t('Open to collaboration'), tone: 'success' },
  busy: { label: t('Busy for now'), tone: 'warning' },
  closed: { label: t('Not looking to collaborate'), tone: 'neutral' },
};
