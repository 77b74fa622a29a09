import { find, fromTemplate, Keyed, setText } from "../dom";

export interface Row {
  key: string;
  title: string;
  detail: string;
  tone?: "good" | "trouble";
  /** The button's text. It is out of use without `act`. */
  action?: string;
  act?: () => void;
}

/** A list whose rows each have a title, a detail and perhaps a button. */
export class Rows {
  #views: Keyed<Row, HTMLElement>;

  constructor(
    private list: HTMLElement,
    template = "setup-row-template",
  ) {
    this.#views = new Keyed(
      ({ key }) => key,
      () => list.appendChild(fromTemplate(template)),
    );
  }

  show(rows: Row[]): void {
    this.#views.sync(rows, (view, row) => {
      const place = this.list.children[rows.indexOf(row)]!;
      if (place !== view) place.before(view);
      view.dataset.key = row.key;
      view.dataset.tone = row.tone ?? "";
      setText(find("b", view), row.title);
      setText(find(".detail", view), row.detail);
      const button = view.querySelector("button");
      if (!button) return;
      setText(button, row.action ?? "");
      // Not `disabled`, which would take the focus from a button that was just pressed.
      const state = { hidden: !row.action, ariaDisabled: String(!row.act), ariaLabel: `${row.action}: ${row.title}` };
      Object.assign(button, state, { onclick: row.act ?? null });
    });
  }
}

/** A file's name, or a camera's whole. */
export function shortName(source: string): string {
  return /^\w{2,}:/.test(source) ? source : source.replace(/[\\/]+$/, "").replace(/.*[\\/]/, "");
}
