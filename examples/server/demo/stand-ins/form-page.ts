import { html } from "hono/html";

/** A page of a stand-in: one form, whose buttons are the choices. */
export function formPage(
  title: string,
  note: string,
  field: string,
  choices: [value: string, label: string][],
) {
  return html`<!doctype html>
    <html lang="en">
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${title}</title>
      <link rel="icon" href="data:," />
      <style>
        :root { color-scheme: light dark; font: 16px/1.5 Inter, system-ui, sans-serif; }
        form { display: grid; gap: 10px; max-width: 22rem; margin: 16vh auto; padding: 0 16px; }
        h1, p { margin: 0; }
        p { margin-bottom: 12px; opacity: 0.75; overflow-wrap: anywhere; }
        button { padding: 12px; border: 1px solid #8886; border-radius: 10px; background: none; font: inherit; }
        button:hover { background: #8882; cursor: pointer; }
      </style>
      <form method="post">
        <h1>${title}</h1>
        <p>${note}</p>
        ${choices.map(([value, label]) => html`<button name="${field}" value="${value}">${label}</button>`)}
      </form>
    </html>`;
}
