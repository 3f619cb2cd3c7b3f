import { PHONE } from '../../simulator/identity.ts';

/** Material 3's colour roles, from one hue for each app. Nothing moves or blinks, so frames repeat exactly. */
export const BASE_CSS = `
html{height:100%;--h:220;--primary:hsl(var(--h) 58% 38%);--on-primary:#fff;--container:hsl(var(--h) 85% 90%);--surface:hsl(var(--h) 55% 98%);
  --raised:hsl(var(--h) 35% 93.5%);--text:hsl(var(--h) 10% 11%);--muted:hsl(var(--h) 7% 31%);--outline:hsl(var(--h) 5% 48%);
  --line:hsl(var(--h) 14% 82%);--error:#b3261e;--tint:88%;--ink:24%;color-scheme:only light;text-size-adjust:none}
html.dark{--primary:hsl(var(--h) 80% 80%);--on-primary:hsl(var(--h) 60% 16%);--container:hsl(var(--h) 35% 28%);--surface:hsl(var(--h) 14% 8%);
  --raised:hsl(var(--h) 11% 16%);--text:hsl(var(--h) 12% 90%);--muted:hsl(var(--h) 10% 77%);--outline:hsl(var(--h) 5% 58%);
  --line:hsl(var(--h) 7% 28%);--error:#f2b8b5;--tint:24%;--ink:88%;color-scheme:only dark}
.app-messages{--h:208}.app-contacts{--h:256}.app-files{--h:226}.app-bank{--h:172}.app-notes{--h:36}
.app-bank:not(.dark),.app-notes:not(.dark){--primary:hsl(var(--h) 80% 25%);--container:hsl(var(--h) 58% 84%)}
.text-small{font-size:14px}.text-default{font-size:16px}.text-large{font-size:18px}.text-largest{font-size:20px}
*{box-sizing:border-box;margin:0;min-width:0;outline:0;scrollbar-width:none;overscroll-behavior:none;caret-color:transparent;
  -webkit-tap-highlight-color:transparent;-webkit-user-drag:none;touch-action:pan-y}
body{position:fixed;inset:0;display:flex;flex-direction:column;background:var(--surface);color:var(--text);
  font:1rem/1.375 var(--font),sans-serif;user-select:none;overflow-wrap:anywhere}
.bold body{font-weight:600}
a,button,input,textarea{padding:0;border:0;background:none;color:inherit;font:inherit;text-align:inherit;text-decoration:none}
input,textarea{user-select:text;resize:none}
::placeholder{color:var(--muted)}
svg{flex:none;display:block}
small{display:block;font-size:.875rem;line-height:1.25rem;color:var(--muted)}
.window{position:relative;flex:1;min-height:0}
.screen{display:flex;flex-direction:column;height:100%}
main{flex:1;min-height:0;overflow:hidden auto;padding:0 var(--gutter,0) 16px}
header{flex:none;display:flex;align-items:center;height:64px;padding:0 4px}
header .filled{margin-right:12px}
h1{flex:1;padding:0 12px;font-size:1.375rem;font-weight:inherit;white-space:nowrap;overflow:hidden;text-overflow:ellipsis}
.tool+h1{padding-left:4px}
h2{padding:18px 20px 6px;font-size:.875rem;font-weight:500;color:var(--primary)}
.status{flex:none;display:flex;align-items:center;gap:5px;height:${PHONE.statusBar}px;padding:0 18px;font-size:13px;font-weight:500}
.status i{flex:1}
.keys{flex:none;display:flex;justify-content:center;height:${PHONE.navigationBar}px;background:var(--raised);color:var(--muted)}
.keys>*{display:grid;place-items:center;width:96px}
body:has(.scrim) .status{background:#0006}
@media (orientation:landscape){html{--gutter:max(0px,50vw - 320px)}header{height:48px;padding:0 calc(var(--gutter) + 4px)}}
`;
