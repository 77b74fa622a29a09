type Snippet = (service: URL, options: Record<string, string>) => string;

const HEADS: Record<string, string> = { posewire: "head", kinect2: "Head", azure: "HEAD" };

/** Each prints every person's id and the position of their head. */
export const SNIPPETS = {
  python: (service, options) => `from posewire.protocol.client import Client

with Client("${stream(service, options)}") as client:
    for frame in client.frames():
        for body in frame.bodies:
            print(body.id, body.joints["${head(options)}"].position)`,

  javascript: (service, options) => `import { subscribe } from "${new URL("posewire.js", service)}";

subscribe({
${Object.entries(options).map(property).join("")}  onFrame(frame) {
    for (const body of frame.bodies) console.log(body.id, body.joints.${head(options)}.position);
  },
});`,

  websocket: (service, options) => `const socket = new WebSocket("${stream(service, options)}");

socket.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  if (message.type !== "frame") return;
  for (const body of message.bodies) console.log(body.id, body.joints.${head(options)}.position);
};`,

  curl: (service, { max_fps: _, ...options }) => `# The latest frame, as JSON
curl "${address("v1/frame", service, options)}"`,
} satisfies Record<string, Snippet>;

function head({ layout = "posewire" }: Record<string, string>): string {
  return HEADS[layout]!;
}

function address(path: string, service: URL, options: Record<string, string>): string {
  return Object.assign(new URL(path, service), { search: String(new URLSearchParams(options)) }).href;
}

function stream(service: URL, options: Record<string, string>): string {
  return address("v1/skeletons", service, options).replace(/^http/, "ws");
}

function property([name, value]: [string, string]): string {
  return `  ${name}: ${JSON.stringify(value === "true" || Number(value) || value)},\n`;
}
