import type { Device } from '@holdpoint/mml';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import type { Transcript } from './transcript.ts';

type Props = { readings: Transcript['readings']; device: Device | null };

/** Each module's last report, with the units that the project's text gives it. */
export function Readings({ readings, device }: Props) {
  if (readings.size === 0) return null;

  function withUnit(module: string, key: string, value: string): string {
    if (value === 'null') return '—';
    const unit = device?.modules.find(({ name }) => name === module)?.type.readings[key]?.unit;
    return unit ? `${value} ${unit}` : value;
  }

  return (
    <table aria-label={t('Readings')} className="w-full text-left wrap-anywhere">
      <tbody className="divide-y border-y align-top">
        {[...readings].map(([module, fields]) => (
          <tr key={module}>
            <th scope="row" className="w-1/3 py-1.5 pr-3 font-medium">
              <VisibleText>{module}</VisibleText>
            </th>
            <td className="py-1.5">
              {Object.entries(fields).map(([key, value]) => (
                <div key={key} className={key === 'error' ? 'text-danger' : 'tabular-nums'}>
                  <VisibleText>{`${key}: ${withUnit(module, key, value)}`}</VisibleText>
                </div>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
