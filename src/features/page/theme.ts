const root = document.documentElement;
const button = document.querySelector('#theme');
const prefersDark = matchMedia('(prefers-color-scheme: dark)');

function isDark(): boolean {
  return root.dataset.theme ? root.dataset.theme === 'dark' : prefersDark.matches;
}

function showState(): void {
  button?.setAttribute('aria-pressed', String(isDark()));
}

button?.addEventListener('click', () => {
  root.dataset.theme = isDark() ? 'light' : 'dark';
  showState();
  try {
    localStorage.setItem('unwound-theme', root.dataset.theme);
  } catch {
    // Where storage is blocked, the choice lasts for this page.
  }
});
prefersDark.addEventListener('change', showState);
showState();
