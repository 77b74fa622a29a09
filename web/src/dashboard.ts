import { type ConnectionState, subscribe } from "./client/posewire";
import { PersonColors } from "./colors";
import { find } from "./dom";
import type { Status, StreamMessage } from "./messages.gen";
import { AnglePlots } from "./panels/angles";
import { CameraView } from "./panels/camera-view";
import { NoticePanel, type Situation } from "./panels/notice";
import { PeopleList } from "./panels/people";
import { Player } from "./panels/player";
import { RecordingsPanel } from "./panels/recordings";
import { StatusBar } from "./panels/status-bar";
import { PeopleHistory } from "./people-history";
import { Room } from "./room/room";
import type { Api } from "./service/api";
import { PreviewFeed } from "./service/preview";

const STATUS_EVERY_MS = 1000;
/** A service that has neither answered nor sent anything for this long no longer passes for live. */
const OVERDUE_MS = 1000;

/** Holds what the service has said, and passes it to the panels. */
export class Dashboard {
  #situation: Situation = {
    connection: "connecting",
    reason: "",
    camera: null,
    status: null,
    hung: false,
    playing: null,
    people: 0,
  };
  #run = "";
  #live = new PeopleHistory();
  /** When the last frame came, in `performance.now()` milliseconds. */
  #frameAt = -Infinity;
  #drawPending = false;

  #colors = new PersonColors();
  #room = this.#createRoom();
  #people = new PeopleList(this.#colors, (id) => this.#pick(id));
  #plots = new AnglePlots(this.#colors);
  #cameraView = new CameraView(this.#colors, () => this.#showSituation());
  #statusBar = new StatusBar();
  #notice: NoticePanel;
  #player: Player;
  #recordings: RecordingsPanel;
  #preview: PreviewFeed;

  constructor(private api: Api) {
    this.#notice = new NoticePanel(api.token !== null);
    this.#player = new Player(api, () => this.#redraw());
    this.#recordings = new RecordingsPanel(api, this.#player);
    this.#preview = new PreviewFeed(
      api,
      (preview) => {
        this.#cameraView.show(preview);
        this.#room?.showPreview(preview, this.#situation.status?.bumped ?? []);
      },
      (reason) => (this.#cameraView.refusal = reason),
    );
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

  /** Those of the recording that this page plays, else those of the stream. */
  get #shown(): PeopleHistory {
    return this.#player.people ?? this.#live;
  }

  get #framesOverdue(): boolean {
    return performance.now() - this.#frameAt > OVERDUE_MS;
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
    this.#dropFrame();
    this.#setStatus(null);
    void this.#askStatus();
  }

  #receive(message: StreamMessage): void {
    if (message.type === "frame") {
      this.#frameAt = performance.now();
      this.#situation.hung = false;
      this.#live.add(message);
      if (this.#shown === this.#live) this.#redraw();
    } else if (message.type === "hello") {
      // In another run the same ids are other people.
      if (message.run !== this.#run) [this.#run, this.#live] = [message.run, new PeopleHistory()];
      this.#cameraView.skeleton = message.skeleton;
    } else if (message.type === "camera") {
      this.#situation.camera = message;
      if (message.state !== "running") this.#dropFrame();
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
    const before = this.#situation.status;
    const overdue = setInterval(() => {
      // A tracker that loads can keep the service busy for longer.
      if (!this.#framesOverdue || !before?.ready || before !== this.#situation.status) return;
      this.#situation.hung = true;
      this.#dropFrame();
    }, OVERDUE_MS);
    // A failure needs no report of its own: the stream notices a lost service.
    const status = await this.api.status().catch(() => null);
    clearInterval(overdue);
    if (status && isOpen()) this.#setStatus(status);
  }

  #setStatus(status: Status | null): void {
    Object.assign(this.#situation, { status, hung: false });
    if (status && !status.health.healthy && this.#framesOverdue) this.#dropFrame();
    this.#recordings.showStatus(status);
    this.#showSituation();
  }

  /** Figures frozen in their last pose would pass for live ones. */
  #dropFrame(): void {
    this.#live.frame = null;
    this.#redraw();
  }

  #pick(id: number): void {
    this.#shown.pick(id);
    this.#redraw();
  }

  /** Frames that come faster than the screen draws are skipped, though the plots keep them. */
  #redraw(): void {
    if (this.#drawPending) return;
    this.#drawPending = true;
    requestAnimationFrame(() => {
      this.#drawPending = false;
      const { bodies, chosen } = this.#shown;
      const playing = this.#player.recording?.name ?? null;
      if (playing !== this.#situation.playing) this.#room?.forgetPeople();
      Object.assign(this.#situation, { people: bodies.length, playing });
      this.#colors.assign(bodies.map(({ id }) => id));
      this.#plots.show(this.#shown);
      this.#people.show(bodies, chosen);
      this.#room?.showPeople(bodies, chosen);
      this.#showSituation();
    });
  }

  #showSituation(): void {
    const { status, camera, hung, playing } = this.#situation;
    this.#notice.show(this.#situation);
    const simulated = this.#shown.frame?.simulated ?? (playing === null && Boolean(status?.simulated));
    this.#statusBar.show(this.#situation, simulated);
    const obstacle = (this.#cameraView.obstacle = imageObstacle(this.#situation));
    const watched = !obstacle && !hung && status?.health.healthy && camera?.state === "running" && !document.hidden;
    this.#preview.watch(watched ? this.#cameraView.kind : null);
    find<HTMLInputElement>("#show-cloud").disabled = !status || Boolean(obstacle) || !this.#cameraView.kind;
  }
}

function imageObstacle({ status, playing }: Situation): string {
  if (playing !== null || status?.replay) return "A replay shows skeletons only.";
  if (!status || status.images) return "";
  return status.access === "read" ? "The read-only token gives no images." : "This service has images switched off.";
}
