import type { Board, Connection } from '@holdpoint/mml';
import { mmlText } from '../../i18n/mml-text.ts';
import { t } from '../../i18n/t.ts';
import { type Resistor, sizeOf } from './resistor.ts';
import { BOARD_EDGE, MODULE_EDGE, ROW } from './wiring-layout.ts';

const COLOURS = { signal: 'text-accent', power: 'text-danger', ground: 'text-ink' };
const MIDDLE = (BOARD_EDGE + MODULE_EDGE) / 2;

type Props = { connection: Connection; y: number; rails: Board['rails'] };

export function Wire({ connection: { terminal, kind, pin, expander, isBuiltIn, resistor }, y, rails }: Props) {
  // A wire to an expander stops short of the board, at a label that names the expander's pin.
  const start = expander ? MIDDLE + 2 : BOARD_EDGE;

  return (
    <g transform={`translate(0 ${y})`} dominantBaseline="central">
      <text x={start - 8} textAnchor="end">
        {expander ? `${expander.slice(0, 5)}.${pin}` : pin}
      </text>
      <text x={MODULE_EDGE + 10}>{mmlText(terminal)}</text>
      <g className={`${COLOURS[kind]} fill-current`}>
        <path
          d={`M${start} 0H${MODULE_EDGE}`}
          stroke="currentColor"
          strokeWidth={1.5}
          strokeDasharray={isBuiltIn && '2 4'}
        />
        <circle cx={start} r={3} />
        <circle cx={MODULE_EDGE} r={3} />
      </g>
      {isBuiltIn && (
        <text x={MIDDLE} y={-9} textAnchor="middle" className="fill-muted text-[10px]">
          {t('on the board')}
        </text>
      )}
      {resistor?.placement === 'series' && <ResistorBox resistor={resistor} x={(start + MODULE_EDGE) / 2} y={0} />}
      {resistor && resistor.placement !== 'series' && (
        <>
          <path
            d={`M${MODULE_EDGE - 16} 0v${ROW}H${MIDDLE - 24}`}
            strokeWidth={1.5}
            className="fill-none stroke-accent"
          />
          <circle cx={MODULE_EDGE - 16} r={2.5} className="fill-accent" />
          <ResistorBox resistor={resistor} x={MIDDLE + 14} y={ROW} />
          <text x={MIDDLE - 28} y={ROW} textAnchor="end">
            {resistor.placement === 'pull-up' ? rails.supply : rails.ground}
          </text>
        </>
      )}
    </g>
  );
}

function ResistorBox({ resistor, x, y }: { resistor: Resistor; x: number; y: number }) {
  return (
    <>
      <rect x={x - 24} y={y - 7} width={48} height={14} rx={2} className="fill-warning-soft stroke-warning" />
      <text x={x} y={y} textAnchor="middle" className="text-[10px]">
        {sizeOf(resistor)}
      </text>
    </>
  );
}
