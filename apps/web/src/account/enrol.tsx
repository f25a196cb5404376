import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { type Enrolment, enterCode } from '../api/auth.ts';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Card } from '../ui/section.tsx';
import { BackupCodes } from './backup-codes.tsx';
import { QrCode } from './qr-code.tsx';

/** Hands the secret to an authenticator app. A first code shows that it arrived, and only that turns it on. */
export function Enrol({ enrolment, onClose }: { enrolment: Enrolment; onClose: () => void }) {
  const [code, setCode] = useState('');
  const confirm = useMutation({ mutationFn: enterCode, onSuccess: onClose });

  return (
    <Card>
      <Form pending={confirm.isPending} onSubmit={() => confirm.mutate(code)}>
        <p>{t('Scan this with an authenticator app, keep the backup codes, and enter the code that the app shows.')}</p>
        <div className="flex flex-wrap justify-center gap-4">
          <QrCode text={enrolment.totpURI} label={t('QR code for an authenticator app')} />
          <div className="min-w-0 grow basis-64 space-y-4">
            <CopyField
              label={t('Set-up key')}
              rows={2}
              value={new URL(enrolment.totpURI).searchParams.get('secret') ?? ''}
            />
            <BackupCodes codes={enrolment.backupCodes} />
          </div>
        </div>
        <TextField
          label={t('Code')}
          autoComplete="one-time-code"
          inputMode="numeric"
          required
          autoFocus
          value={code}
          onValueChange={setCode}
        />
        <ErrorNotice error={confirm.error} />
        <div className="flex gap-2">
          <Button type="submit" variant="primary" pending={confirm.isPending}>
            {t('Turn on')}
          </Button>
          <Button onClick={onClose}>{t('Cancel')}</Button>
        </div>
      </Form>
    </Card>
  );
}
