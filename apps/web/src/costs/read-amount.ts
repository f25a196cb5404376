/** Dollars as people write them: "$1,200.50", "1 200,5". Null for anything else. A mark before three digits groups them. */
export function readAmount(text: string): number | null {
  const plain = text.normalize('NFKC').replace(/[\s\p{Cf}$]|usd/giu, '');
  const [, whole, cents = '0'] = /^(\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:[.,](\d{1,2}))?$/.exec(plain) ?? [];
  return whole === undefined ? null : Number(`${whole.replaceAll(',', '')}.${cents}`);
}
