import type { Device } from '@holdpoint/mml';
import { mmlText } from '../../i18n/mml-text.ts';
import { t } from '../../i18n/t.ts';
import { describeResistor } from './resistor.ts';

export function WiringTable({ modules }: { modules: Device['modules'] }) {
  return (
    <table aria-label={t('Wiring')} className="w-full text-left [&_:is(td,th)]:py-1 [&_:is(td,th)]:pr-3">
      <thead className="text-xs text-muted *:*:font-medium">
        <tr>
          <th scope="col">{t('Module')}</th>
          <th scope="col">{t('Terminal')}</th>
          <th scope="col">{t('Goes to')}</th>
        </tr>
      </thead>
      {modules.map(({ name, connections }) => (
        <tbody key={name} className="border-t align-top">
          {connections.map(({ terminal, pin, expander, resistor, note }, index) => (
            <tr key={index}>
              {index === 0 && (
                <th scope="rowgroup" rowSpan={connections.length} className="w-1/4 font-medium wrap-anywhere">
                  {name}
                </th>
              )}
              <td className="whitespace-nowrap">{mmlText(terminal)}</td>
              <td>
                <span className="font-medium">{expander ? t('{pin} of {expander}', { pin, expander }) : pin}</span>{' '}
                <span className="block text-xs text-muted">
                  {resistor && describeResistor(resistor)} {note && mmlText(note)}
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
