import { locale } from '../i18n/language.ts';

const format = new Intl.NumberFormat(locale, { style: 'currency', currency: 'USD', currencyDisplay: 'narrowSymbol' });

/** A cost is never rounded down to nothing. */
export function dollars(usd: number): string {
  return usd > 0 && usd < 0.01 ? `<${format.format(0.01)}` : format.format(usd);
}
