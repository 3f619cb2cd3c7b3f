export const BASE_CSS = `
:root{--ink:#1c2226;--muted:#5f6a72;--line:#dfe3e6;--page:#f5f6f7;--radius:10px;--control-radius:8px;
  --tint:color-mix(in srgb,var(--brand) 9%,white)}
*{box-sizing:border-box;margin:0}
[hidden]{display:none!important}
body{font:14px/1.45 var(--font);color:var(--ink);background:var(--page);overflow-wrap:anywhere}
h1,h2{font-family:var(--heading-font);line-height:1.25;font-weight:650}
h1{font-size:26px}h2{font-size:19px}h3{font-size:1em;font-weight:600}
strong{font-weight:600}
a{color:inherit;text-decoration:none}a:hover{text-decoration:underline}
svg{flex:none;vertical-align:middle}
.wrap{max-width:1200px;margin:0 auto;padding:0 16px}
main.wrap{min-height:calc(100vh - 56px);padding-top:18px;padding-bottom:48px}
.announcement{background:var(--brand);color:#fff;text-align:center;font-size:12.5px;padding:6px}
.masthead{background:#fff;border-bottom:1px solid var(--line)}
.top{display:flex;align-items:center;gap:22px;height:64px;white-space:nowrap}
.logo{display:flex;align-items:center;gap:8px;font:700 23px var(--heading-font);color:var(--brand);min-width:196px}
.logo:hover{text-decoration:none}
.search{flex:1;display:flex}
.search input{border-radius:var(--control-radius) 0 0 var(--control-radius);padding-left:16px}
.search .button{border-radius:0 var(--control-radius) var(--control-radius) 0}
.shortcut{display:flex;align-items:center;gap:6px;font-weight:500}
.account{position:relative}
#account-button{display:flex;align-items:center;gap:7px;font-weight:500}
.menu{position:absolute;z-index:5;top:calc(100% + 8px);right:0;width:230px;padding:6px;background:#fff;color:var(--ink);
  border:1px solid var(--line);border-radius:var(--radius);box-shadow:0 10px 28px #0002}
.menu p{padding:6px 10px 10px;margin-bottom:4px;border-bottom:1px solid var(--line);overflow:hidden}
.menu a,.menu button,.side-nav a{display:flex;align-items:center;gap:10px;width:100%;padding:8px 10px;border-radius:6px}
.menu a:hover,.menu button:hover,.side-nav a:hover{background:var(--tint);text-decoration:none}
.side-nav a[aria-current=page]{background:var(--tint);color:var(--brand);font-weight:600}
.side-nav h3{margin:16px 10px 6px;font-size:12px;color:var(--muted)}
.sections{display:flex;align-items:center;gap:28px;height:40px;font-weight:500}
.sections>a{padding:8px 0}
.sections>a[aria-current=page]{color:var(--brand);box-shadow:0 2px var(--brand)}
.flash{display:flex;align-items:center;gap:8px;margin-bottom:14px;padding:9px 14px;border:1px solid #b4dcc1;
  border-radius:var(--radius);background:#ebf8ef;color:#17592f}
footer{background:#20272b;color:#b9c1c6;padding:40px 0 24px}
footer .columns{display:grid;grid-template-columns:2fr 1fr 1fr 1fr;gap:40px;margin-bottom:28px}
footer nav{display:grid;gap:7px;align-content:start;justify-items:start}
footer h3,footer .logo{color:#fff;margin-bottom:6px}
.panel{background:#fff;border:1px solid var(--line);border-radius:var(--radius);padding:18px}
.sheet{max-width:620px;margin:8px auto;padding:26px 30px}.sheet.narrow{max-width:420px;margin-top:30px}
.stack{display:flex;flex-direction:column;gap:14px}.stack.tight{gap:8px}
.row{display:flex;align-items:center;gap:10px}.grow{flex:1;min-width:0}
.with-sidebar,.with-aside,.halves{display:grid;gap:24px;align-items:start}
.with-sidebar{grid-template-columns:220px minmax(0,1fr)}
.with-aside{grid-template-columns:minmax(0,1fr) 340px}
.halves{grid-template-columns:repeat(2,minmax(0,1fr));gap:40px}
.title-bar{display:flex;align-items:center;gap:12px;min-height:38px}.title-bar>:first-child{margin-right:auto}
.title-bar>:not(:first-child){flex:none}
.breadcrumbs{display:flex;align-items:center;gap:6px;margin-bottom:12px;color:var(--muted);font-size:13px}
.muted{color:var(--muted)}.accent{color:var(--brand);font-weight:600}.prose{white-space:pre-line}
.badge{padding:2px 9px;border-radius:99px;background:var(--tint);color:var(--brand);font-size:12px;font-weight:600;
  white-space:nowrap}
.picture{display:grid;place-items:center;flex:none;border-radius:var(--radius)}
.picture.dot{width:26px;height:26px;border-radius:50%}.picture.thumb{width:64px;height:64px}
.picture.tile{height:150px}.picture.large{height:420px}
.picture.tile svg,.picture.large svg{filter:drop-shadow(0 6px 5px #0002)}
.avatar{display:grid;place-items:center;flex:none;width:32px;height:32px;border-radius:50%;color:var(--ink);font-weight:600}
.stars{display:inline-flex;color:#cfd4d8}.stars i{display:flex}.stars .lit{color:#e39b12}.stars path{fill:currentColor}
.cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(205px,1fr));gap:16px}
.card{position:relative;background:#fff;border:1px solid var(--line);border-radius:var(--radius);overflow:hidden}
.card .picture{border-radius:0}.card-text{display:grid;gap:3px;padding:10px 12px 12px}
.card h3 a{display:inline-block}.card .muted{font-size:12.5px}
.card form{position:absolute;top:8px;right:8px}.card .badge{position:absolute;top:10px;left:10px;background:#fff}
.heart{display:grid;place-items:center;width:32px;height:32px;border-radius:50%;background:#fff;box-shadow:0 1px 3px #0002}
.heart.on{color:#d92d4b}.heart.on path{fill:currentColor}
.price{font-size:16px;font-weight:700}.price.big{font-size:26px}
.rows{padding:0}.item{display:flex;align-items:center;gap:14px;padding:13px 18px}
.item+.item{border-top:1px solid var(--line)}.item>svg{color:var(--muted)}
.empty{grid-column:1/-1;display:grid;justify-items:center;gap:8px;padding:40px;color:var(--muted)}
.facts div{display:flex;justify-content:space-between;gap:20px;padding:6px 0}
.facts dt{color:var(--muted);flex:none}.facts dd{text-align:right;font-weight:500}
.bubble{max-width:75%;align-self:start;padding:9px 14px;border-radius:14px;background:#f0f2f4}
.bubble.mine{align-self:end;background:var(--tint)}
`;
