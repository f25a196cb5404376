import { Meter as BaseMeter } from '@base-ui/react/meter';

type Props = { label: string; value: number; max: number; children: string };

/** A share of something limited. The children say it in words. */
export function Meter({ label, value, max, children }: Props) {
  return (
    <BaseMeter.Root value={value} max={max} aria-valuetext={children} className="space-y-1.5 text-xs">
      <div className="flex flex-wrap justify-between gap-x-2">
        <BaseMeter.Label className="text-muted">{label}</BaseMeter.Label>
        <span className="tabular-nums">{children}</span>
      </div>
      <BaseMeter.Track className="h-1 overflow-hidden rounded-full bg-wash-strong">
        <BaseMeter.Indicator className="rounded-full bg-accent-solid" />
      </BaseMeter.Track>
    </BaseMeter.Root>
  );
}
