// Runs inside each frame, so it can use nothing from outside its own body.

/** Keeps timing out of the pixels, on any site. */
export function steadyPixels(): void {
  // A blinking caret would make two frames of one screen differ.
  const sheet = new CSSStyleSheet();
  const steady = CSS.supports('caret-animation', 'manual') ? 'caret-animation: manual' : 'caret-color: transparent';
  sheet.replaceSync(`* { ${steady} !important }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

  // Chromium places a select's text by the font that it was first laid out with, so a late font leaves it a pixel off.
  // Hiding it for one pass over the styles drops that layout, and changes nothing in the document.
  document.fonts.addEventListener('loadingdone', () => {
    const selects = [...document.querySelectorAll('select')];
    if (selects.length === 0) return;
    sheet.insertRule('select { display: none !important }');
    for (const select of selects) getComputedStyle(select).display;
    sheet.deleteRule(0);
  });
}
