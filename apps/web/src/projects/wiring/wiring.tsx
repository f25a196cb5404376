import type { Device } from '@holdpoint/mml';
import { memo } from 'react';
import { t } from '../../i18n/t.ts';
import { Notice } from '../../ui/notice.tsx';
import { CardList } from '../../ui/section.tsx';
import { WiringPicture } from './wiring-picture.tsx';
import { WiringTable } from './wiring-table.tsx';

type Props = { device: Device | null; isCurrent: boolean };

export const Wiring = memo(function Wiring({ device, isCurrent }: Props) {
  if (!device) return <CardList empty={t('The wiring shows here once the text has no errors.')} />;
  const wired = device.modules.filter(({ connections }) => connections.length > 0);

  return (
    <div className="space-y-4">
      {wired.length === 0 ? (
        <CardList empty={t('Nothing to wire. Add a sensor or an output.')} />
      ) : (
        <>
          <WiringPicture board={device.board} modules={wired} className={isCurrent ? undefined : 'opacity-50'} />
          <WiringTable modules={wired} />
        </>
      )}
      {!isCurrent && (
        // Below the picture, which would otherwise jump at every other keystroke.
        <div className="sticky bottom-0">
          <Notice tone="warning">{t('The text has errors. This is the wiring as it last was without them.')}</Notice>
        </div>
      )}
    </div>
  );
});
