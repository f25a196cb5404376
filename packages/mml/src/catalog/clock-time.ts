import type { Objection } from './module.ts';

/** As a clock shows it, with a point for the colon. On the hour, the two ways to read it agree. */
const CLOCK_TIME = /^([01]?\d|2[0-3])\.(?!00)([0-5]\d)(?!\d)/;

/** For a number of hours such as 18.30, which is 18:18. */
export function doubtClockTime(amount: string): Objection | undefined {
  const [written, hour, minutes] = CLOCK_TIME.exec(amount) ?? [];
  if (!written) return undefined;
  const read = `${hour}:${String(Math.round(Number(minutes) * 0.6)).padStart(2, '0')}`;
  const meant = spellHours(Number(hour) + Number(minutes) / 60);
  return {
    message: `${written} is a number of hours, so it is read as ${read}.`,
    fix: `For ${hour}:${minutes}, write ${meant}. For ${read}, write ${spellHours(Number(written))}.`,
  };
}

/** Never so that it looks like a clock's time again. */
function spellHours(hours: number): string {
  const shortest = String(Number(hours.toFixed(4)));
  return CLOCK_TIME.test(shortest) ? `${shortest}0` : shortest;
}
