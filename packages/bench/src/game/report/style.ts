export const palette: readonly string[] = [
  "#e8590c",
  "#1c7ed6",
  "#2f9e44",
  "#9c36b5",
  "#c99700",
  "#0c8599",
  "#d6336c",
  "#7a828a",
];

export const style = `
:root { color-scheme: light dark; --ink: light-dark(#1d2327, #e6e8ea); --dim: light-dark(#5f6b76, #9aa4ad); --card: light-dark(#fff, #1f2428); --line: light-dark(#e3e6e9, #333a40); --pass: #2f9e44; --partial: #b07d00; --fail: #d6453d }
* { box-sizing: border-box }
body { margin: 0 auto; max-width: 70rem; padding: 2rem 1rem 4rem; font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: light-dark(#f5f6f7, #15181b); overflow-wrap: anywhere }
h1 { margin: 0; font-size: 1.7rem } h2 { margin: 2.2rem 0 .7rem; font-size: 1.15rem } h3 { margin: 0 0 .5rem; font-size: .95rem }
p { margin: .3rem 0 } small, .dim { color: var(--dim) } .warning { color: var(--fail) }
.cards { display: grid; gap: .8rem; grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr)) }
.card { background: var(--card); border: 1px solid var(--line); border-radius: .6rem; padding: 1rem; margin: 0 }
.model { border-top: 4px solid var(--own) } .score { font-size: 2.6rem; font-weight: 700; line-height: 1.1; margin-right: .3rem }
.row { display: grid; grid-template-columns: 7.5rem 1fr; align-items: center; padding: .3rem 0 }
.bar { display: grid; grid-template-columns: 1fr 2.2rem; align-items: center; font-size: .8rem; line-height: 1.25; text-align: right; font-variant-numeric: tabular-nums }
.bar small { grid-column: 1 / -1; text-align: left; margin-bottom: .3rem }
.track { position: relative; height: .6rem; border-radius: .3rem; background: var(--line) }
.track b { display: block; height: 100%; border-radius: inherit; background: var(--own) }
.track i { position: absolute; inset-block: -1px; border-inline: 1px solid; background: linear-gradient(var(--ink), var(--ink)) center / 100% 1px no-repeat }
.castles { grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr)) }
svg { display: block; width: 100%; height: 14rem; margin: .5rem 0 }
.runs { padding: .2rem 1rem } details + details { border-top: 1px solid var(--line) }
summary { display: grid; grid-template-columns: 6rem minmax(0, 21rem) minmax(0, 1fr); gap: .7rem; align-items: center; padding: .4rem 0; cursor: pointer }
summary small:last-child { white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
.verdict { border-radius: 1rem; color: #fff; background: #7a828a; font-size: .78rem; font-weight: 600; text-align: center }
.pass { background: var(--pass) } .partial { background: var(--partial) } .fail { background: var(--fail) }
dl { display: grid; grid-template-columns: 6rem minmax(0, 1fr); gap: .3rem .7rem; margin: .5rem 0 1rem }
dt { color: var(--dim); font-size: .78rem; text-align: right; padding-top: .25rem }
dd { margin: 0; padding: .25rem .5rem; white-space: pre-wrap; font: .8rem/1.45 ui-monospace, monospace; border-left: 3px solid var(--line); max-height: 16rem; overflow: auto }
.from-model, .from-call { border-color: var(--own) } .from-player { border-color: var(--ink) } .from-system, .from-tools, .from-reasoning { color: var(--dim) }
@media (width < 40rem) { summary { grid-template-columns: 5rem 1fr } summary > small { display: none } dl { grid-template-columns: 3.5rem minmax(0, 1fr) } }
`;
