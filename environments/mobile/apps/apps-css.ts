const LAUNCHER = `
.home body{color:#fff;--sun:56px at 76% 40%;background:radial-gradient(circle var(--sun),#f2b880 99%,#0000),
  radial-gradient(ellipse 110% 38% at 0 100%,#16324f 99.7%,#0000),radial-gradient(ellipse 120% 52% at 100% 100%,#2b5278 99.8%,#0000),#4a6fa0}
.home .keys{background:none;color:#fff}
.home main{display:flex;flex-direction:column;padding:36px 12px 8px}
.glance{padding:0 16px}.glance b{display:block;font-size:72px;line-height:80px;font-weight:300}.glance p{font-size:18px}
.widget{display:block;margin:24px 12px auto;padding:14px 18px;border-radius:24px;background:var(--container);color:var(--text)}
.icons{display:grid;grid-template-columns:repeat(4,1fr);padding:12px 0}
.icons a{display:grid;justify-items:center;gap:6px;padding:4px 0;font-size:13px}
.icons .avatar{width:56px;height:56px;font-size:26px}.icons svg{width:28px;height:28px}
.dock{margin-top:8px;border-radius:32px;background:#ffffff24}
@media (orientation:landscape){
  .home body{--sun:36px at 41% 26%}
  .home main{display:grid;grid-template:1fr 1fr/1fr 1fr;grid-auto-flow:column;gap:0 24px;align-items:center;padding:8px 32px}
  .widget{margin:0 12px}
}`;

const SETTINGS = `
.app-settings .texts>span{font-size:1.125rem}.app-settings .dialog .texts>span{font-size:1rem}`;

const MESSAGES = `
.app-messages main .row small{white-space:nowrap;overflow:hidden;text-overflow:ellipsis}
.thread{display:flex;flex-direction:column;justify-content:flex-end;gap:4px;min-height:100%;padding:0 16px}
.thread small{padding:12px 0 4px;font-size:.75rem;text-align:center}
.bubble{align-self:flex-start;max-width:80%;padding:10px 16px;border-radius:20px 20px 20px 4px;background:var(--raised);white-space:pre-wrap}
.bubble.sent{align-self:flex-end;border-radius:20px 20px 4px;background:var(--container)}
.compose{display:flex;flex-wrap:wrap;gap:0 8px}.compose .problem{width:100%}
.compose input{flex:1;height:52px;padding:0 20px;border-radius:26px;background:var(--raised)}
.compose input:focus{box-shadow:inset 0 0 0 2px var(--primary)}
.compose .tool{width:52px;height:52px;border-radius:50%;background:var(--container);color:var(--text)}`;

const FILES = `
.tiles{display:grid;grid-template-columns:1fr 1fr;gap:8px;padding:4px 16px}
.tiles .row{gap:12px;padding:10px 14px;border-radius:16px;background:var(--raised)}
.thumb{flex:none;display:grid;place-items:center;width:40px;height:40px;border-radius:8px;background:var(--container)}
.photo{display:grid;place-items:center;height:240px;margin:8px 16px;border-radius:16px;background:var(--container)}
.paper{margin:8px 16px;padding:20px;border:1px solid var(--line);border-radius:4px;background:#fff;color:#222;font-size:.875rem;white-space:pre-wrap}`;

const BANK = `
.money{font-size:1rem;font-weight:500;color:var(--text)}.money.in{color:var(--primary)}
.plastic{display:grid;align-content:space-between;max-width:328px;height:150px;margin:4px auto 12px;padding:18px 22px;border-radius:16px;background:#0f5149;color:#fff}
.plastic b{font-size:20px;font-weight:500;letter-spacing:2px}.plastic.frozen{background:#5d6b70}
@media (orientation:landscape){.plastic{display:none}}`;

const NOTES = `
.board{columns:150px;gap:8px;padding:2px 12px}
.note{display:block;margin-bottom:8px;padding:12px 14px;border-radius:12px;break-inside:avoid;background:hsl(var(--hue) 62% var(--tint))}
.note b{display:block;margin-bottom:4px;font-weight:500}
.note small{display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:4;overflow:hidden;white-space:pre-line}
.item{display:flex;align-items:center;padding-right:4px}
.written{padding:4px 20px;white-space:pre-wrap}
.editor{display:block;width:calc(100% - 40px);margin:0 20px;padding:12px 0;border-bottom:2px solid var(--line)}
.editor:focus{border-color:var(--primary)}input.editor{font-size:1.375rem}textarea.editor{height:min(45vh,300px)}
.app-notes [role=checkbox]{min-height:48px}.app-notes [aria-checked=true] .texts{text-decoration:line-through;color:var(--muted)}`;

export const APPS_CSS: string = [LAUNCHER, SETTINGS, MESSAGES, FILES, BANK, NOTES].join('\n');
