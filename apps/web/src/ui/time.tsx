import { useSyncExternalStore } from 'react';
import { language, locale } from '../i18n/language.ts';
import { t } from '../i18n/t.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

// The narrow style is "-5 мин" in Russian.
const relative = new Intl.RelativeTimeFormat(language, { style: language === 'en' ? 'narrow' : 'short' });
const date = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });
const dateAndTime = new Intl.DateTimeFormat(locale, { dateStyle: 'full', timeStyle: 'long' });

function describe(moment: Date): string {
  const offset = moment.getTime() - Date.now();
  const distance = Math.abs(offset);
  if (distance < MINUTE) return t('just now');
  if (distance < HOUR) return relative.format(Math.trunc(offset / MINUTE), 'minute');
  if (distance < DAY) return relative.format(Math.trunc(offset / HOUR), 'hour');
  if (distance < 30 * DAY) return relative.format(Math.round(offset / DAY), 'day');
  return date.format(moment);
}

function subscribeToClock(onTick: () => void) {
  const timer = setInterval(onTick, MINUTE / 2);
  return () => clearInterval(timer);
}

/** "5m ago" or "in 7d", kept current, with the exact time on hover. */
export function Time({ value, className }: { value: string; className?: string }) {
  const moment = new Date(value);
  const text = useSyncExternalStore(subscribeToClock, () => describe(moment));
  return (
    <time dateTime={value} title={dateAndTime.format(moment)} className={className}>
      {text}
    </time>
  );
}
