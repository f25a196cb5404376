import type { Device } from '@holdpoint/mml';
import { useMutation } from '@tanstack/react-query';
import { Plug, Unplug } from 'lucide-react';
import { memo, useEffect, useState, useSyncExternalStore } from 'react';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { LogView } from '../ui/log-view.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { connection } from './connection.ts';
import { NetworkForm } from './network-form.tsx';
import { Readings } from './readings.tsx';
import { choosePort, whyNoSerial } from './web-serial.ts';

export const SerialConsole = memo(function SerialConsole({ device }: { device: Device | null }) {
  const { status, transcript } = useSyncExternalStore(connection.subscribe, connection.getState);
  const isOpen = status === 'open';
  useEffect(() => () => void connection.forget(), []);
  const toggle = useMutation({
    meta: { changesData: false },
    async mutationFn() {
      if (isOpen) return connection.close();
      const port = await choosePort();
      if (port) await connection.open(port);
    },
  });

  const obstacle = whyNoSerial();
  if (obstacle)
    return (
      <Notice>
        {obstacle} {t('Any serial terminal at 115200 baud shows the same.')}
      </Notice>
    );
  const text = [...transcript.lines, transcript.unfinished].join('\n').trimEnd();

  return (
    <div className="space-y-4">
      <div className="flex items-center justify-between gap-3">
        <p className="text-muted">
          {isOpen ? t('Connected at 115200 baud.') : t('See the readings of a flashed board, and set its passwords.')}
        </p>
        <Button icon={isOpen ? Unplug : Plug} pending={toggle.isPending} onClick={() => toggle.mutate()}>
          {isOpen ? t('Disconnect') : t('Connect')}
        </Button>
      </div>
      <ErrorNotice error={toggle.error} />
      {status === 'lost' && (
        <Notice tone="warning">{t('The board was unplugged or has restarted. Connect again.')}</Notice>
      )}
      <Readings readings={transcript.readings} device={device} />
      {isOpen && device && <NetworkForm device={device} />}
      {(isOpen || text) && (
        <LogView
          label={t('Output of the board')}
          text={text || t('Nothing yet. If it stays so, press RESET on the board.')}
        />
      )}
      {isOpen && <CommandForm />}
    </div>
  );
});

function CommandForm() {
  const [line, setLine] = useState('');
  const send = useMutation({
    meta: { changesData: false },
    mutationFn: () => connection.send(line),
    onSuccess: () => setLine(''),
  });

  return (
    <Form className="gap-2" pending={send.isPending} onSubmit={() => send.mutate()}>
      <div className="grid grid-cols-[1fr_auto] items-end gap-2">
        <TextField
          label={t('Command')}
          required
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={line}
          onValueChange={setLine}
        />
        <Button type="submit" size="lg" pending={send.isPending}>
          {t('Send')}
        </Button>
      </div>
      <ErrorNotice error={send.error} />
    </Form>
  );
}
