import { PageColumn } from '../../ui/page.tsx';
import { PasteAnswer } from './paste-answer.tsx';
import { PreparePackage } from './prepare-package.tsx';

export function RelayTab() {
  return (
    <PageColumn>
      <PreparePackage />
      <PasteAnswer />
    </PageColumn>
  );
}
