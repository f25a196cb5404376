import { t } from '../i18n/t.ts';
import { CopyField } from '../ui/copy-field.tsx';

export function BackupCodes({ codes }: { codes: string[] }) {
  const pairs = codes.map((code, index) => code + (index % 2 === 0 ? '  ' : '\n'));

  return (
    <div className="space-y-1.5">
      <CopyField label={t('Backup codes')} value={pairs.join('').trim()} rows={Math.ceil(codes.length / 2)} />
      <p className="text-xs text-muted">
        {t('Each signs you in once without your phone. Keep them somewhere else: they are not shown again.')}
      </p>
    </div>
  );
}
