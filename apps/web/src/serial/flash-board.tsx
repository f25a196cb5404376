import { library } from '@holdpoint/mml';
import { useMutation } from '@tanstack/react-query';
import { Zap } from 'lucide-react';
import { useState } from 'react';
import { UNREACHABLE } from '../api/errors.ts';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { Meter } from '../ui/meter.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { connection } from './connection.ts';
import { choosePort, whyNoSerial } from './web-serial.ts';

/** Espressif's name for the chip of each board that a browser can flash. */
const CHIPS = new Map(
  library().flatMap((item) => {
    if (item.kind !== 'board' || !item.family.startsWith('esp')) return [];
    return [[item.key, (item.family === 'esp32' ? item.key : item.family).toUpperCase()] as const];
  }),
);

type Props = { boardKey: string | null; imageAddress: string };

export function FlashBoard({ boardKey, imageAddress }: Props) {
  const chip = CHIPS.get(boardKey ?? '');
  if (!chip)
    return <p className="text-muted">{t('Download the image, connect the board, and run this in the same folder.')}</p>;
  const obstacle = whyNoSerial();
  if (obstacle)
    return (
      <Notice>
        {obstacle} {t('The command below works anywhere.')}
      </Notice>
    );
  return <FlashChip chip={chip} imageAddress={imageAddress} />;
}

function FlashChip({ chip, imageAddress }: { chip: string; imageAddress: string }) {
  const [percent, setPercent] = useState<number | null>(null);
  const flash = useMutation({
    meta: { changesData: false },
    async mutationFn() {
      setPercent(null);
      const port = await choosePort();
      if (!port) return 'no port';
      const [{ flashImage }, image] = await Promise.all([import('./flash-image.ts'), download(imageAddress)]);
      await connection.close();
      await flashImage({ port, chip, image, onProgress: setPercent });
      return 'flashed';
    },
  });

  return (
    <div className="space-y-3">
      <Button variant="primary" icon={Zap} pending={flash.isPending} onClick={() => flash.mutate()}>
        {t('Flash the {chip} over USB', { chip })}
      </Button>
      {flash.isPending && percent === null && <Notice>{t('Connecting to the board…')}</Notice>}
      {flash.isPending && percent !== null && (
        <Meter label={t('Writing. Keep the board connected and this page open.')} value={percent} max={100}>
          {`${percent}%`}
        </Meter>
      )}
      <ErrorNotice error={flash.error} />
      {flash.data === 'no port' && (
        <Notice>
          {t(
            'No port was chosen. If the board is not listed, try a cable that carries data, or install its USB driver.',
          )}
        </Notice>
      )}
      {flash.data === 'flashed' && (
        <Notice tone="success">
          {t(
            "The firmware is written and verified. The project's serial console shows its readings and sets its passwords.",
          )}
        </Notice>
      )}
    </div>
  );
}

async function download(address: string): Promise<Uint8Array> {
  const response = await fetch(address).catch(() => undefined);
  if (!response) throw new Error(UNREACHABLE);
  if (!response.ok) throw new Error(t('The image could not be downloaded. Reload the page and try again.'));
  return new Uint8Array(await response.arrayBuffer());
}
