import type { Board, Device } from '@holdpoint/mml';
import clsx from 'clsx';
import { mmlText } from '../../i18n/mml-text.ts';
import { t } from '../../i18n/t.ts';
import { Wire } from './wire.tsx';
import { BOARD_EDGE, heightOf, MODULE_EDGE, ROW, WIDTH } from './wiring-layout.ts';

const HEADING = 36;
const GAP = 10;

type Props = { board: Board; modules: Device['modules']; className: string | undefined };

/**
 * The board on the left, its modules on the right. A pin that several wires share is drawn once for each, as labels are
 * in a schematic, so that every wire is straight and none crosses another.
 */
export function WiringPicture({ board, modules, className }: Props) {
  let y = 1;
  const boxes = modules.map((module) => {
    const top = y;
    y += HEADING;
    const wires = module.connections.map((connection) => {
      const wire = { connection, y: y + ROW / 2 };
      y += heightOf(connection);
      return wire;
    });
    y += GAP;
    return { module, top, height: y - top - GAP + 4, wires };
  });
  const label = t('How to wire {modules} to the {board}. The table below lists each wire.', {
    modules: modules.map(({ name }) => name).join(', '),
    board: board.name,
  });

  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${WIDTH} ${y - 4}`}
      className={clsx('mx-auto w-full max-w-md fill-ink text-[11px]', className)}
    >
      <rect x={1} y={1} width={BOARD_EDGE - 1} height={y - GAP + 3} rx={8} className="fill-accent-soft stroke-accent" />
      <text x={10} y={18} className="font-semibold">
        {board.key}
      </text>
      {boxes.map(({ module: { name, type }, top, height, wires }) => (
        <g key={name}>
          <rect
            x={MODULE_EDGE}
            y={top}
            width={WIDTH - MODULE_EDGE - 1}
            height={height}
            rx={8}
            className="fill-raised stroke-line-strong"
          />
          <text x={MODULE_EDGE + 10} y={top + 17} className="font-semibold">
            {shorten(name, 16)}
          </text>
          <text x={MODULE_EDGE + 10} y={top + 30} className="fill-muted text-[10px]">
            {shorten(mmlText(type.name), 22)}
          </text>
          {wires.map((wire) => (
            <Wire key={wire.y} {...wire} rails={board.rails} />
          ))}
        </g>
      ))}
    </svg>
  );
}

const shorten = (text: string, most: number) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);
