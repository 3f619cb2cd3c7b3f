export const CONTROLS_CSS = `
button,input,select,textarea,option{font:inherit;color:inherit}
button{padding:0;border:0;background:none;cursor:pointer}
input:not([type=radio],[type=checkbox]),select,textarea{width:100%;height:38px;padding:0 11px;color:var(--ink);
  background:#fff;border:1px solid #c3cad0}
input,select,textarea{border-radius:var(--control-radius)}
textarea{height:auto;padding:8px 11px;resize:none;display:block}
:focus-visible{outline:2px solid var(--brand);outline-offset:1px}
:is(input:not([type=radio],[type=checkbox]),select,textarea):focus{outline:2px solid var(--brand);outline-offset:-1px}
.field [aria-invalid=true]{border-color:#c22727}
.error{color:#c22727;font-size:13px;margin-top:4px}
.button{display:inline-flex;align-items:center;justify-content:center;gap:7px;height:38px;padding:0 18px;flex:none;
  border:1px solid transparent;border-radius:var(--control-radius);background:var(--brand);color:#fff;font-weight:600;
  white-space:nowrap}
.button:hover{filter:brightness(.94);text-decoration:none}
.button.quiet{background:#fff;border-color:#c3cad0;color:var(--ink)}
.button.danger{background:#c22727}.button.small{height:32px;padding:0 13px;font-size:.95em}.button.wide{width:100%}
.field{border:0;padding:0;min-width:0}
.field>label[for],legend{display:block;padding:0;margin-bottom:5px;font-weight:600;font-size:.95em}
.side-by-side{display:grid;grid-auto-flow:column;grid-auto-columns:minmax(0,1fr);gap:12px}
.sort{display:flex;align-items:center;gap:8px;color:var(--muted);white-space:nowrap}.sort select{width:180px}
.choice{display:flex;align-items:center;gap:8px;cursor:pointer}
.choice input{width:17px;height:17px;flex:none;accent-color:var(--brand)}
.column{display:grid;gap:8px}.pills{display:flex;flex-wrap:wrap;gap:8px}
.pills .choice,.boxes .choice{padding:8px 12px;border:1px solid #c3cad0;border-radius:8px;background:#fff}
.boxes{display:grid;gap:8px}.boxes .choice span{font-weight:600;flex:none}
:is(.pills,.boxes) .choice:has(:checked){border-color:var(--brand);background:var(--tint)}
.choice.switch{flex-direction:row-reverse;justify-content:space-between;padding-bottom:14px;border-bottom:1px solid var(--line)}
.switch input{appearance:none;width:40px;height:22px;border-radius:11px;
  background:radial-gradient(circle at 11px,#fff 8px,#aab2b9 9px)}
.switch input:checked{background:radial-gradient(circle at 29px,#fff 8px,var(--brand) 9px)}
`;
