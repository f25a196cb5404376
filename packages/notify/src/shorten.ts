import { revealHidden } from '@holdpoint/domain';

/** Shows what is hidden, and then cuts to `length` UTF-16 units, never inside a character or its marker. */
export function shorten(text: string, length: number): string {
  const trimmed = text.replaceAll('\r\n', '\n').replace(/^[ \t\n]+|(?<![ \t\n])[ \t\n]+$/g, '');
  const whole = revealHidden(trimmed);
  if (whole.length <= length) return whole;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(trimmed)) {
    const next = kept + revealHidden(segment);
    if (next.length >= length) break;
    kept = next;
  }
  return `${kept}…`;
}

export function shortLine(text: string, length: number): string {
  return shorten(text.replace(/[\t\n]/g, ' '), length);
}
