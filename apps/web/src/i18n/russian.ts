const catalogs = import.meta.glob<Record<string, string>>('../**/ru.json', { eager: true, import: 'default' });

export const russian = Object.values(catalogs).flatMap((catalog) => Object.entries(catalog));
