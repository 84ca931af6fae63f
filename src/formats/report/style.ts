/** Each colour has a contrast of at least 4.5 on the page. Words say all that a colour does. */
export const STYLE = `
:root { color-scheme: light dark; --page: #fff; --ink: #1f2328; --faint: #59636e; --rule: #d1d9e0;
  --red: #c21f2b; --amber: #8a5c00; --blue: #0860ca; --green: #1a7136; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #14181d; --ink: #e6edf3; --faint: #9ba5b0; --rule: #3d444d;
    --red: #ff8a82; --amber: #e3b341; --blue: #79b8ff; --green: #5fd177; }
}
body { max-width: 62rem; margin: 2.5rem auto; padding: 0 1.25rem; background: var(--page);
  color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 2.5rem 0 0.25rem; font-size: 1.6rem; line-height: 1.25; }
h2 { margin: 2rem 0 0.5rem; font-size: 1.2rem; break-after: avoid; }
h3 { margin: 0; color: var(--tone); font-size: 0.875rem; }
h3 .note { margin-left: 0.4rem; }
p { margin: 0.25rem 0 0; }
.contradicted { --tone: var(--red); }
.unsupported { --tone: var(--amber); }
.accepted { --tone: var(--blue); }
.supported { --tone: var(--green); }
.note, footer { color: var(--faint); font-size: 0.875rem; font-weight: normal; }
.counts { display: flex; flex-wrap: wrap; gap: 0.5rem; margin: 1rem 0; padding: 0; list-style: none; }
.counts li { padding: 0.2rem 0.8rem; border: 1px solid; border-radius: 1rem; color: var(--tone); }
article { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  gap: 0.75rem 2rem; padding: 1rem 0; border-top: 1px solid var(--rule); break-inside: avoid; }
.sentence, blockquote { font-family: Georgia, serif; }
.sentence { font-size: 1.0625rem; }
.finding { margin-top: 0.5rem; font-size: 0.875rem; }
mark { background: color-mix(in srgb, var(--tone) 16%, transparent); color: inherit;
  text-decoration: underline 2px var(--tone); text-underline-offset: 0.2em; }
figure { margin: 0; padding-left: 0.9rem; border-left: 3px solid var(--rule); }
figure + figure { margin-top: 0.75rem; }
blockquote { margin: 0; }
footer { margin-top: 2rem; padding-top: 1rem; border-top: 1px solid var(--rule); }
`;
