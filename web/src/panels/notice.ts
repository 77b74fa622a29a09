import type { ConnectionState } from "../client/posewire";
import { find, sentence, setText } from "../dom";
import type { CameraEvent, Status } from "../messages.gen";
import { useToken } from "../service/token";

export interface Situation {
  connection: ConnectionState;
  /** Why the connection is not open. */
  reason: string;
  camera: CameraEvent | null;
  status: Status | null;
  /** Whether the connection is open, but the service neither sends nor answers. */
  hung: boolean;
  /** The name of the recording that this page plays in place of the stream. */
  playing: string | null;
  people: number;
}

interface Notice {
  tone: "waiting" | "calm" | "trouble" | "locked";
  title: string;
  text: string;
}

const NO_ONE_RECORDED: Notice = {
  tone: "calm",
  title: "No one in view",
  text: "This part of the recording shows no one.",
};

/** Says over the room why no one is in it. */
export class NoticePanel {
  #element = find("#notice");
  #form = find<HTMLFormElement>("#token-form");

  constructor(private hasToken: boolean) {
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      useToken(find<HTMLInputElement>("input", this.#form).value);
    });
  }

  show(situation: Situation): void {
    const notice = explain(situation, this.hasToken);
    this.#element.hidden = !notice;
    if (!notice) return;
    this.#element.dataset.tone = notice.tone;
    this.#form.hidden = notice.tone !== "locked";
    setText(find("h2", this.#element), notice.title);
    setText(find("p", this.#element), notice.text);
  }
}

function explain(situation: Situation, hasToken: boolean): Notice | null {
  const { connection, reason, camera, status, hung, playing, people } = situation;
  if (playing !== null && connection !== "refused") return people ? null : NO_ONE_RECORDED;
  if (connection === "refused" && /^(a|the) token/.test(reason)) {
    const title = hasToken ? "That token is not right" : "This service needs a token";
    const text =
      "Enter the one that was set with --token or in the settings. If none was, posewire serve printed a link with one.";
    return { tone: "locked", title, text };
  }
  if (connection === "refused") return { tone: "trouble", title: "The service refused", text: sentence(reason) };
  if (connection === "reconnecting") {
    const cause = reason.startsWith("no answer") ? "Is posewire serve running?" : sentence(reason);
    return { tone: "trouble", title: "Reconnecting to the service", text: `${cause} This page keeps trying.` };
  }
  if (hung) return { tone: "trouble", title: "The service does not answer", text: "This page keeps trying." };
  if (!camera || !status) return { tone: "waiting", title: "Connecting", text: "" };
  if (camera.state === "missing" || camera.state === "failed") {
    const title = camera.state === "missing" ? "No camera" : "The camera has failed";
    const cause = camera.message || `${camera.source} gives no frames`;
    return { tone: "trouble", title, text: `${sentence(cause)} Tracking resumes by itself once the camera works.` };
  }
  if (people) return null;
  if (!status.ready) {
    return { tone: "waiting", title: "Loading the tracker", text: "The first start compiles it, which takes a while." };
  }
  if (camera.state === "starting" || !status.frames) {
    if (!status.errors) return { tone: "waiting", title: "Waiting for frames", text: `Opening ${camera.source}.` };
  }
  if (!status.health.healthy) {
    return { tone: "trouble", title: "Tracking has stopped", text: sentence(status.health.message) };
  }
  if (status.replay) return NO_ONE_RECORDED;
  // Stepping in front of the camera would not help; the remarks beside this say what would.
  if (status.warnings.length) return { tone: "trouble", title: "No one found", text: "See the warning at the top." };
  if (status.zoned) {
    const text = "People are tracked only where the zones allow, even if the camera sees them.";
    return { tone: "calm", title: "No one in the tracked area", text };
  }
  if (!status.live) return status.simulated ? { ...NO_ONE_RECORDED, text: "" } : NO_ONE_RECORDED;
  return {
    tone: "calm",
    title: "No one in view",
    text: "The camera and the tracker are running. Step in front of the camera, with most of your body in the picture.",
  };
}
