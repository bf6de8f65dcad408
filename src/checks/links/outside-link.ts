import path from 'node:path';
import { expandHome } from '../../memory/environment.ts';
import { localLinksOf } from '../../memory/links/references.ts';
import { isInside } from '../../memory/paths.ts';
import { type Check, defineCheck, placeOf } from '../check.ts';

export const outsideLink: Check = defineCheck({
  id: 'outside-link',
  title: 'Links that leave the store',
  severities: ['info'],
  needs: ['disk'],
  finds: 'an index link that leaves the store',
  why: 'Its target does not travel with the store, so the link breaks when either is moved or synced.',
  spares: 'Links into the store’s own project, and links that are broken, which `broken-link` reports.',
  fixes: 'None.',
  example: {
    given: 'In the index. Both files exist, and the project is `~/dev/kiln`.',
    flagged: '- [Suppliers](~/Documents/suppliers.md)',
    spared: '- [Suppliers](~/dev/kiln/suppliers.md)',
  },
  run(store, { disk }) {
    const { index, location } = store;
    if (!index) return [];
    return localLinksOf(index)
      .filter(({ form, name }) => {
        if (form === 'reference' || !/^[/~$]|\.\.\//.test(name)) return false;
        const file = path.resolve(store.path, expandHome(name, disk.home));
        const isOurs = [store.path, location.project].some((folder) => folder !== undefined && isInside(folder, file));
        return !isOurs && disk.presenceOf(file) === 'present';
      })
      .map((link) => ({
        ...placeOf(index, link),
        subject: index.slice(link.target),
        message: `${link.name} is outside the store and its project.`,
      }));
  },
});
