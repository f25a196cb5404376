import fromServer from './server-texts.json';

const catalogs = import.meta.glob<Record<string, string>>('../**/ru.json', { eager: true, import: 'default' });

export const pageTexts = Object.values(catalogs).flatMap((catalog) => Object.entries(catalog));
export const serverTexts = Object.entries(fromServer);
