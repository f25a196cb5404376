import { IntlMessageFormat } from 'intl-messageformat';
import { createElement, Fragment, type ReactNode } from 'react';
import { locale } from './language.ts';
import { translations } from './translations.ts';

const formats = new Map<string, IntlMessageFormat>();

/** `verb::Build` and `noun::Build` read alike in English, and are translated apart. */
const SENSE = /^\w+::/;

function formatOf(text: string): IntlMessageFormat {
  const format = formats.get(text) ?? new IntlMessageFormat(translations.get(text) ?? text.replace(SENSE, ''), locale);
  formats.set(text, format);
  return format;
}

/** An English text in ICU message syntax, in the person's language. Values are never read as syntax. */
export function t(text: string, values?: Record<string, string | number | Date>): string {
  return formatOf(text).format(values) as string;
}

type Tag = (children: ReactNode) => ReactNode;

/** As `t`, for a sentence with elements in it: a value may be one, and `<b>…</b>` calls the function `b`. */
export function rich(text: string, values: Record<string, ReactNode | Tag>): ReactNode {
  const entries = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'function' ? (parts: ReactNode[]) => value(join(parts)) : value,
  ]);
  return join([formatOf(text).format<ReactNode>(Object.fromEntries(entries))].flat());
}

/** Spread, the parts need no keys. */
function join(parts: ReactNode[]): ReactNode {
  return createElement(Fragment, null, ...parts);
}
