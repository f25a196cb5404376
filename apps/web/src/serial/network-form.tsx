import type { Device } from '@holdpoint/mml';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Card, Section } from '../ui/section.tsx';
import { connection } from './connection.ts';

/** What the firmware keeps, by its own keys. Each starts with the type of the module that needs it. */
const SETTINGS = {
  'wifi.ssid': t('Wi-Fi network'),
  'wifi.password': t('Wi-Fi password'),
  'mqtt.broker': t('Broker address'),
  'mqtt.username': t('Broker user name'),
  'mqtt.password': t('Broker password'),
  'ota.password': t('OTA password'),
};

/** The longest line that the firmware reads. */
const LINE_BYTES = 255;

/** Unlike other forms it keeps no draft, and its values go to the port and nowhere else. */
export function NetworkForm({ device }: { device: Device }) {
  const [values, setValues] = useState<Record<string, string>>({});
  const settings = Object.entries(SETTINGS).filter(([key]) =>
    device.modules.some(({ type }) => key.startsWith(`${type.key}.`)),
  );
  const given = settings.flatMap(([key, label]) =>
    values[key] ? { key, label, line: `set ${key} ${values[key]}` } : [],
  );
  const save = useMutation({
    meta: { changesData: false },
    mutationFn: () => saveOnBoard(given),
    onSuccess: () => setValues({}),
  });
  if (settings.length === 0) return null;

  return (
    <Card>
      <Section
        title={t('Network')}
        description={t('These go over the cable to the board, never to the server. An empty field changes nothing.')}
      >
        <Form className="gap-3" pending={save.isPending} onSubmit={() => given.length > 0 && save.mutate()}>
          {settings.map(([key, label]) => (
            <TextField
              key={key}
              label={label}
              type={key.endsWith('.password') ? 'password' : 'text'}
              // Keeps the browser from filling in the person's own sign-in.
              autoComplete={key.endsWith('.password') ? 'new-password' : 'off'}
              spellCheck={false}
              value={values[key] ?? ''}
              onValueChange={(value) => setValues({ ...values, [key]: value })}
            />
          ))}
          <ErrorNotice error={save.error} />
          {save.isSuccess && given.length === 0 && (
            <Notice tone="success">{t('The board has saved them and is restarting.')}</Notice>
          )}
          <Button type="submit" className="self-end" disabled={given.length === 0} pending={save.isPending}>
            {t('Save on the board')}
          </Button>
        </Form>
      </Section>
    </Card>
  );
}

async function saveOnBoard(commands: { key: string; label: string; line: string }[]): Promise<void> {
  const unfit = commands.find(({ line }) => /\p{Cc}/u.test(line) || new TextEncoder().encode(line).length > LINE_BYTES);
  if (unfit)
    throw new Error(t('{label} is too long, or has a control character. Type it again.', { label: unfit.label }));

  // One at a time, because the chip's buffer holds only one line.
  for (const { key, label, line } of commands) {
    const answer = await connection.ask(line);
    if (!answer[key]?.startsWith('changed'))
      throw new Error(
        t("The board did not save this: {label}. Check that it runs this project's firmware.", { label }),
      );
  }
  await connection.send('restart');
}
