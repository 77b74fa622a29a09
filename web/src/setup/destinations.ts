import { find, fromTemplate, sentence } from "../dom";
import type { DestinationStatus, Setup } from "../messages.gen";
import type { Remote } from "./remote";
import { type Row, Rows } from "./rows";

type Protocol = DestinationStatus["protocol"];

const PROTOCOLS = {
  osc: { title: "OSC", about: "For TouchDesigner, Max and the like. Each gets everyone.", example: "7000" },
  vmc: { title: "VMC", about: "For avatar programs. Each gets one person.", example: "39539" },
  vrchat: { title: "VRChat", about: "Body trackers. Each gets one person.", example: "9000" },
};

/** Where the live outputs go, and whether they are going. */
export class DestinationsTab {
  #lists = (Object.keys(PROTOCOLS) as Protocol[]).map((protocol) => ({ protocol, rows: this.#addForm(protocol) }));
  #destinations: DestinationStatus[] = [];
  #busy = false;

  constructor(private remote: Remote) {}

  show({ destinations }: Setup): void {
    this.#destinations = destinations;
    for (const { protocol, rows } of this.#lists) rows.show(this.#of(protocol).map((each) => this.#row(each)));
  }

  #of(protocol: Protocol): DestinationStatus[] {
    return this.#destinations.filter((each) => each.protocol === protocol);
  }

  #addForm(protocol: Protocol): Rows {
    const { title, about, example } = PROTOCOLS[protocol];
    const form = find("[data-tab=destinations]").appendChild(fromTemplate("protocol-template"));
    const input = find<HTMLInputElement>("input", form);
    form.id = `${protocol}-destinations`;
    form.ariaLabel = find("h3", form).textContent = title;
    find(".hint", form).textContent = about;
    find("fieldset", form).dataset.needs = find(".origin", form).dataset.part = protocol;
    Object.assign(input, { ariaLabel: `New ${title} destination`, placeholder: `${example} or HOST:${example}` });
    form.onsubmit = async (event) => {
      event.preventDefault();
      if (await this.#edit(protocol, (addresses) => [...addresses, input.value])) input.value = "";
    };
    return new Rows(find("ul", form));
  }

  #row({ protocol, address, sent, people, problem }: DestinationStatus): Row {
    const whom = people.length ? `Sending person ${people.join(", ")}` : "No one to send";
    return {
      key: address,
      title: address,
      detail: problem ? sentence(problem) : `${whom} · ${sent.toLocaleString("en")} packets`,
      tone: problem ? "trouble" : sent ? "good" : undefined,
      action: "Remove",
      act: () => {
        find(`#${protocol}-destinations .line button`).focus();
        void this.#edit(protocol, (addresses) => addresses.filter((each) => each !== address));
      },
    };
  }

  /** One at a time, or the second would start from a list that is out of date. */
  async #edit(protocol: Protocol, edited: (addresses: string[]) => string[]): Promise<boolean> {
    if (this.#busy) return false;
    this.#busy = true;
    const changed = await this.remote.change("PUT", protocol, edited(this.#of(protocol).map(({ address }) => address)));
    this.#busy = false;
    return changed;
  }
}
