import type { Outputs } from '@holdpoint/client';
import { t } from '../i18n/t.ts';

export type Deploy = Outputs['board']['listDeploys']['items'][number];

/** From its claim to its result. One that gave no result has no known end. */
export function durationOf({ startedAt, endedAt }: Deploy): string | null {
  if (!startedAt || !endedAt) return null;
  const whole = Math.max(1, Math.round((Date.parse(endedAt) - Date.parse(startedAt)) / 1000));
  const [hours, minutes, seconds] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
  if (hours > 0) return t('{hours} h {minutes} min', { hours, minutes });
  return minutes > 0 ? t('{minutes} min {seconds} s', { minutes, seconds }) : t('{seconds} s', { seconds });
}
