export function find<Kind extends Element = HTMLElement>(selector: string, within: ParentNode = document): Kind {
  const element = within.querySelector<Kind>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

export function fromTemplate(id: string): HTMLElement {
  return document.importNode(find<HTMLTemplateElement>(`#${id}`).content.firstElementChild!, true) as HTMLElement;
}

/** Leaves unchanged text alone, so that a selection survives and a screen reader does not repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The service's messages start in lower case and have no full stop. */
export function sentence(text: string): string {
  const startsWithSetting = /^\w*_/.test(text);
  return text && (startsWithSetting ? text : text[0]!.toUpperCase() + text.slice(1)) + (/[.?!]$/.test(text) ? "" : ".");
}

/** As in 1:02:03, or 2:03.4 with `tenths`. */
export function clockText(seconds: number, tenths = false): string {
  const digits = new Date(Math.round(1000 * seconds)).toISOString().slice(14, tenths ? 21 : 19);
  const hours = Math.floor(Math.round(1000 * seconds) / 3_600_000);
  return hours ? `${hours}:${digits}` : digits.replace(/^0/, "");
}

/** A drag that starts inside the dialog, as when text is selected, is no click on its backdrop. */
export function closeOnBackdrop(dialog: HTMLDialogElement): void {
  let outside = false;
  dialog.addEventListener("pointerdown", ({ target }) => (outside = target === dialog));
  dialog.addEventListener("pointerup", ({ target }) => (outside &&= target === dialog));
  dialog.addEventListener("click", ({ target }) => outside && target === dialog && dialog.close());
}

/** Gives a canvas one pixel for each of the screen's, and a cleared context that draws in CSS pixels. */
export function freshContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d")!;
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.lineCap = context.lineJoin = "round";
  return context;
}

/** Keeps one view for each item, so that a view that stays keeps its state, such as the focus. */
export class Keyed<Item, View extends { remove(): void }> {
  readonly views = new Map<string | number, View>();

  constructor(
    private keyOf: (item: Item) => string | number,
    private create: (item: Item) => View,
  ) {}

  viewOf(item: Item): View {
    return this.views.get(this.keyOf(item))!;
  }

  sync(items: Item[], update: (view: View, item: Item) => void): void {
    const keys = new Set(items.map(this.keyOf));
    for (const [key, view] of this.views) {
      if (keys.has(key)) continue;
      view.remove();
      this.views.delete(key);
    }
    for (const item of items) {
      const view = this.views.get(this.keyOf(item)) ?? this.create(item);
      this.views.set(this.keyOf(item), view);
      update(view, item);
    }
  }
}
