const BEGIN = /<<MWOS_BEGIN::[^<>\r\n]{0,100}>>/;
const END = '<<MWOS_END>>';

/** Removes the two markers of a `<<MWOS_BEGIN::…>>…<<MWOS_END>>` wrapper, and not even the white space beside them. */
export function unwrap(text: string): string {
  return replaceMarkers(text, () => '');
}

export function replaceMarkers(text: string, replace: (marker: string) => string): string {
  const begin = BEGIN.exec(text);
  if (!begin) return text;
  const start = begin.index + begin[0].length;
  const end = text.lastIndexOf(END);
  if (end < start) return text;
  const [before, inside, after] = [text.slice(0, begin.index), text.slice(start, end), text.slice(end + END.length)];
  return before + replace(begin[0]) + inside + replace(END) + after;
}
