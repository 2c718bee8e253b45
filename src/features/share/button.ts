import { loadFor } from '../../components/kit/page/on-demand.ts';

document.addEventListener('click', ({ target }) => {
  const button = target instanceof Element && target.closest('[data-action="embed"]');
  const figure = button && button.closest<HTMLElement>('[data-figure]');
  if (!figure) return;
  loadFor(
    button,
    'Reload to embed',
    () => import('./dialog.ts'),
    ({ openDialog }) => openDialog(figure),
  );
});
