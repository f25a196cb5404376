import { library } from '@holdpoint/mml';
import { useState } from 'react';
import { mmlText } from '../i18n/mml-text.ts';
import { t } from '../i18n/t.ts';
import { TextField } from '../ui/field.tsx';
import { Page, PageColumn } from '../ui/page.tsx';
import { CardList, Section } from '../ui/section.tsx';
import { LibraryEntry } from './library-entry.tsx';

const ITEMS = library();

export function LibraryPage() {
  const [search, setSearch] = useState('');
  const words = search.toLowerCase().split(/\s+/);
  const found = ITEMS.filter((item) => {
    const readings = item.kind === 'module' ? item.readings.map(({ key }) => key) : [];
    const about = [item.name, item.description];
    const text = [item.key, ...about, ...about.map(mmlText), ...item.aliases, ...readings].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const entries = (kind: string) =>
    found.filter((item) => item.kind === kind).map((item) => <LibraryEntry key={item.key} item={item} />);

  return (
    <Page title={t('Library')}>
      <PageColumn>
        <TextField label={t('Find a module or board')} type="search" value={search} onValueChange={setSearch} />
        <Section title={t('Modules')}>
          <CardList empty={t('No module matches.')}>{entries('module')}</CardList>
        </Section>
        <Section title={t('hardware::Boards')}>
          <CardList empty={t('No board matches.')}>{entries('board')}</CardList>
        </Section>
      </PageColumn>
    </Page>
  );
}
