export const BASE_SCRIPT = `
function showMenu(open) {
  document.querySelector('#account-button')?.setAttribute('aria-expanded', open);
  document.querySelector('#account-menu')?.toggleAttribute('hidden', !open);
}
document.addEventListener('click', ({ target }) => {
  if (target.closest('#account-menu')) return;
  showMenu(target.closest('#account-button')?.getAttribute('aria-expanded') === 'false');
});
document.addEventListener('keydown', ({ key }) => {
  if (key === 'Escape') showMenu(false);
});
document.addEventListener('change', ({ target }) => {
  if (target.matches('[data-submit]')) target.form.requestSubmit();
});
`;
