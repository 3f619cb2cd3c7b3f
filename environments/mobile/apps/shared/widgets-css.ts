export const WIDGETS_CSS = `
.row{position:relative;display:flex;align-items:center;gap:16px;width:100%;min-height:56px;padding:11px 20px}
.row>svg{color:var(--muted)}
.texts{flex:1}
.strong,.strong small{font-weight:700;color:var(--text)}
.end{flex:none;display:flex;align-items:center;gap:6px;font-size:.8125rem;color:var(--muted)}
.avatar{flex:none;display:grid;place-items:center;width:40px;height:40px;border-radius:50%;font-size:19px;
  background:hsl(var(--hue) 68% var(--tint));color:hsl(var(--hue) 60% var(--ink))}
.tool{flex:none;display:grid;place-items:center;width:48px;height:48px;color:var(--muted)}
.on{color:var(--primary)}.on svg *{fill:currentColor}
.filled{flex:none;display:grid;place-items:center;height:40px;padding:0 24px;border-radius:20px;background:var(--primary);
  color:var(--on-primary);font-size:.875rem;font-weight:500}
footer{flex:none;display:grid;padding:8px calc(var(--gutter,0px) + 20px) 12px}
.fab{position:absolute;right:16px;bottom:16px;display:flex;align-items:center;gap:12px;height:56px;padding:0 20px 0 16px;
  border-radius:16px;background:var(--container);font-size:.875rem;font-weight:500;box-shadow:0 2px 0 #0002}
main:has(~.fab){padding-bottom:88px}
.switch{flex:none;position:relative;width:52px;height:32px;border:2px solid var(--outline);border-radius:16px;background:var(--raised)}
.switch::after{content:'';position:absolute;left:6px;top:6px;width:16px;height:16px;border-radius:50%;background:var(--outline)}
[aria-checked=true]>.switch,[aria-checked=true]>.checkbox{border-color:var(--primary);background:var(--primary)}
[aria-checked=true]>.switch::after{left:22px;top:2px;width:24px;height:24px;background:var(--on-primary)}
.radio,.checkbox{flex:none;display:grid;place-items:center;width:20px;height:20px;border:2px solid var(--muted);border-radius:50%}
.checkbox{border-radius:3px}
[aria-checked=true]>.radio,:checked+.radio{border-color:var(--primary)}
[aria-checked=true]>.radio::after,:checked+.radio::after{content:'';width:10px;height:10px;border-radius:50%;background:var(--primary)}
[aria-checked=true]>.checkbox::after{content:'';width:6px;height:11px;margin-top:-3px;border:solid var(--on-primary);border-width:0 2px 2px 0;rotate:45deg}
[type=radio]{position:absolute;inset:0;width:100%;height:100%;appearance:none}
.field{position:relative;display:block;margin:16px 20px}
.field span{position:absolute;left:12px;top:-8px;padding:0 4px;background:var(--surface);font-size:12px;line-height:16px;color:var(--muted);pointer-events:none}
.field input{display:block;width:100%;height:56px;padding:0 16px;border:1px solid var(--outline);border-radius:4px}
.field:focus-within span{color:var(--primary)}
.field input:focus{padding:0 15px;border:2px solid var(--primary)}
.problem{padding:4px 20px;font-size:.875rem;color:var(--error)}.problem:empty{display:none}
.search{display:flex;align-items:center;gap:16px;height:52px;margin:0 16px 8px;padding:0 16px;border-radius:26px;background:var(--raised);color:var(--muted)}
form.search{gap:0;padding:0 4px 0 20px}.search input{flex:1;height:100%;color:var(--text)}
form.search:has(input:focus){box-shadow:inset 0 0 0 2px var(--primary)}
.shortcuts{display:flex;justify-content:center;padding:12px 8px}
.shortcuts>*{flex:0 1 96px;display:grid;justify-items:center;align-content:start;gap:6px;font-size:.8125rem;font-weight:500;text-align:center}
.shortcuts b{display:grid;place-items:center;width:52px;height:52px;border-radius:50%;background:var(--container)}
.hero{display:grid;justify-items:center;gap:6px;padding:12px 20px;text-align:center}
.hero p{font-size:1.625rem}.hero .avatar{width:88px;height:88px;font-size:44px}.hero .avatar svg{width:44px;height:44px}
.hint{padding:12px 20px;font-size:.875rem;color:var(--muted)}
.empty{display:grid;justify-items:center;gap:12px;padding:56px 20px;color:var(--muted)}
.card{margin:8px 16px;border-radius:20px;background:var(--raised)}
.scrim{position:absolute;inset:0;display:flex;flex-direction:column;align-items:center;justify-content:center;background:#0006}
.dialog{display:flex;width:312px;max-height:calc(100% - 16px);border-radius:28px;background:var(--raised)}
.dialog form{flex:1;display:flex;flex-direction:column}
.dialog h2{padding:24px 24px 12px;font-size:1.5rem;line-height:1.3;font-weight:400;color:var(--text)}
.content{overflow-y:auto}.content>p{padding:0 24px;font-size:.875rem;color:var(--muted)}
.dialog .row{min-height:48px;padding:4px 24px}.dialog .field{margin:12px 24px 4px}.dialog .field span{background:var(--raised)}
.dialog .problem{padding:4px 24px}
.buttons{display:flex;justify-content:flex-end;gap:8px;padding:12px 16px 16px}
.buttons button{height:48px;padding:0 12px;font-size:.875rem;font-weight:500;color:var(--primary)}
.sheet{width:min(100%,560px);max-height:100%;margin-top:auto;padding-bottom:8px;overflow-y:auto;border-radius:28px 28px 0 0;background:var(--raised)}
.sheet::before{content:'';display:block;width:32px;height:4px;margin:14px auto 0;border-radius:2px;background:var(--outline)}
.sheet h2{padding:12px 20px;font-size:1rem;color:var(--text)}
@media (orientation:landscape){
  .dialog{width:440px}.dialog h2{padding:16px 24px 6px}.buttons{padding:0 16px 4px}
  .sheet .row{min-height:48px}.sheet h2{padding:4px 20px}
  .hero{padding:0 20px}.hero .avatar{display:none}
}
`;
