import { type ConnectionState, subscribe } from "./client/posewire";
import { PersonColors } from "./colors";
import { find } from "./dom";
import type { Body, Status, StreamMessage } from "./messages.gen";
import { AnglePlots } from "./panels/angles";
import { CameraView } from "./panels/camera-view";
import { NoticePanel, type Situation } from "./panels/notice";
import { PeopleList } from "./panels/people";
import { RecordingsPanel } from "./panels/recordings";
import { StatusBar } from "./panels/status-bar";
import { Room } from "./room/room";
import type { Api } from "./service/api";
import { PreviewFeed } from "./service/preview";

const STATUS_EVERY_MS = 1000;

/** Holds what the service has said, and passes it to the panels. */
export class Dashboard {
  #situation: Situation = { connection: "connecting", reason: "", camera: null, status: null, people: 0 };
  #bodies: Body[] = [];
  #framesSinceStatus = 0;
  #simulated = false;
  /** The user's choice. It outlasts the person's absence, since they may come back under the same id. */
  #picked: number | null = null;
  #drawPending = false;

  #colors = new PersonColors();
  #room = this.#createRoom();
  #people = new PeopleList(this.#colors, (id) => this.#pick(id));
  #plots = new AnglePlots(this.#colors);
  #cameraView = new CameraView(this.#colors, () => this.#showSituation());
  #statusBar = new StatusBar();
  #notice: NoticePanel;
  #recordings: RecordingsPanel;
  #preview: PreviewFeed;

  constructor(private api: Api) {
    this.#notice = new NoticePanel(api.token !== null);
    this.#recordings = new RecordingsPanel(api);
    this.#preview = new PreviewFeed(api, (preview) => {
      this.#cameraView.show(preview);
      this.#room?.showPreview(preview, this.#situation.status?.bumped ?? []);
    });
  }

  start(): void {
    subscribe({
      url: this.api.base,
      token: this.api.token,
      onMessage: (message) => this.#receive(message),
      onState: (state, reason) => this.#connectionChanged(state, reason),
    });
    document.addEventListener("visibilitychange", () => this.#showSituation());
    this.#showSituation();
    void this.#pollStatus();
  }

  #createRoom(): Room | null {
    try {
      return new Room(this.#colors, (id) => this.#pick(id));
    } catch (error) {
      console.warn(error);
      find("#room").classList.add("no-webgl");
      return null;
    }
  }

  #connectionChanged(connection: ConnectionState, reason: string): void {
    Object.assign(this.#situation, { connection, reason, camera: null });
    this.#simulated = false;
    this.#plots.clear();
    this.#setBodies([]);
    this.#setStatus(null);
    void this.#askStatus();
  }

  #receive(message: StreamMessage): void {
    if (message.type === "frame") {
      this.#framesSinceStatus += 1;
      this.#simulated = message.simulated;
      this.#plots.add(message);
      this.#setBodies(message.bodies);
    } else if (message.type === "hello") {
      this.#cameraView.skeleton = message.skeleton;
    } else if (message.type === "camera") {
      this.#situation.camera = message;
      if (message.state !== "running") this.#setBodies([]);
      this.#showSituation();
    } else if (message.type === "recording") {
      this.#recordings.showEvent(message);
      void this.#askStatus();
    }
  }

  async #pollStatus(): Promise<void> {
    while (this.#situation.connection !== "refused") {
      await new Promise((resolve) => setTimeout(resolve, STATUS_EVERY_MS));
      if (!document.hidden) await this.#askStatus();
    }
  }

  async #askStatus(): Promise<void> {
    const isOpen = () => this.#situation.connection === "open";
    if (!isOpen()) return;
    // A failure needs no report of its own: the stream notices a lost service.
    const status = await this.api.status().catch(() => null);
    if (status && isOpen()) this.#setStatus(status);
  }

  #setStatus(status: Status | null): void {
    this.#situation.status = status;
    // Figures frozen in their last pose would pass for live ones.
    if (status && !status.health.healthy && !this.#framesSinceStatus) this.#setBodies([]);
    this.#framesSinceStatus = 0;
    this.#recordings.showStatus(status);
    this.#showSituation();
  }

  #setBodies(bodies: Body[]): void {
    this.#bodies = bodies;
    this.#situation.people = bodies.length;
    this.#colors.assign(bodies.map(({ id }) => id));
    this.#redraw();
  }

  #pick(id: number): void {
    this.#picked = id;
    this.#redraw();
  }

  /** Frames that come faster than the screen draws are skipped, though the plots keep them. */
  #redraw(): void {
    if (this.#drawPending) return;
    this.#drawPending = true;
    requestAnimationFrame(() => {
      this.#drawPending = false;
      const ids = this.#bodies.map(({ id }) => id);
      const chosen = ids.find((id) => id === this.#picked) ?? (ids.length ? Math.min(...ids) : null);
      this.#plots.show(chosen);
      this.#people.show(this.#bodies, chosen);
      this.#room?.showPeople(this.#bodies, chosen);
      this.#showSituation();
    });
  }

  #showSituation(): void {
    const { status, camera } = this.#situation;
    this.#notice.show(this.#situation);
    this.#statusBar.show(this.#situation, this.#simulated || Boolean(status?.simulated));
    this.#cameraView.obstacle = imageObstacle(status);
    const watched = status?.images && status.health.healthy && camera?.state === "running" && !document.hidden;
    this.#preview.watch(watched ? this.#cameraView.kind : null);
    find<HTMLInputElement>("#show-cloud").disabled = !status?.images || !this.#cameraView.kind;
  }
}

function imageObstacle(status: Status | null): string {
  if (!status || status.images) return "";
  return status.access === "read" ? "The read-only token gives no images." : "This service has images switched off.";
}
