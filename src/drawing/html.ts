/** Markup that is known to be safe. Everything else is escaped on its way into a template. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }

  toString(): string {
    return this.markup;
  }
}

type Value = Html | string | number | false | null | undefined | readonly Value[];

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

function render(value: Value): string {
  if (value instanceof Html) return value.markup;
  if (value === false || value === null || value === undefined) return '';
  return typeof value === 'object' ? value.map(render).join('') : escape(String(value));
}

/** Not named `html`, because Prettier would reflow the template and add white space to it. */
export function markup(parts: TemplateStringsArray, ...values: Value[]): Html {
  return new Html(parts.map((part, index) => part + render(values[index])).join(''));
}

/** JSON that cannot close the script element that holds it. */
export function jsonScript(data: unknown): Html {
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return markup`<script type="application/json">${new Html(json)}</script>`;
}
