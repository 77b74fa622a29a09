"""Retakes docs/dashboard.png from the demo. Build the dashboard, then run `python web/screenshot.py`."""

import io
import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright
from posewire.service.server.serving import Service, serving
from posewire.service.settings.store import SettingsStore
from posewire.simulation.demo.script import ROUND_SECONDS

PICTURE = Path(__file__).parents[1] / "docs" / "dashboard.png"
MOMENT = 21.4
"""Seconds into the demo's round: two people sit, and a third walks by."""
PLOT_SECONDS = 10.0
DEMO_FPS = 30
# Drawing in software is slow and would slow the tracker too. So the page listens without drawing until the moment,
# and then draws without listening.
SHUTTER = """{
  const waiting = [], draw = requestAnimationFrame;
  const listen = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  let deaf = false;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(handler) { listen.set.call(this, (event) => deaf || handler(event)); },
  });
  window.shutter = () => {
    deaf = true;
    window.fetch = () => new Promise(() => {});
    window.requestAnimationFrame = draw;
    waiting.forEach((callback) => draw(callback));
  };
}"""


def played(service: Service) -> float:
    """Seconds of the demo's script. On a busy machine it falls behind the clock."""
    while (moment := service.pipeline.current()) is None:
        if service.pipeline.worker.error:
            raise service.pipeline.worker.error
        time.sleep(0.1)
    return moment.frames[0].index / DEMO_FPS


def capture(service: Service) -> bytes:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 860}, reduced_motion="reduce")
        page.add_init_script(SHUTTER)
        page.goto(service.url)
        page.get_by_label("Colour", exact=True).dispatch_event("click")
        full = played(service) + PLOT_SECONDS
        due = full + (MOMENT - full) % ROUND_SECONDS
        while played(service) < due:
            time.sleep(0.02)
        page.evaluate("shutter()")
        page.locator(".label").first.wait_for(timeout=120_000)
        return page.screenshot(timeout=120_000)


def main() -> None:
    with TemporaryDirectory() as folder:
        # An empty settings file, so that the picture shows the defaults and not this user's choices.
        (config := Path(folder) / "settings.toml").touch()
        flags = {"source": "demo", "server.port": 0, "server.recordings": folder}
        with serving(SettingsStore(config, flags, {})) as service:
            png = capture(service)
    # A palette takes a third of the bytes.
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3).save(PICTURE, optimize=True)
    print(f"{PICTURE}: {PICTURE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
