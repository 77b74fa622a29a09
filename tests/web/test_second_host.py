"""The service and the browser on two hosts: network namespaces, joined to each other and to nothing else."""

import base64
import hashlib
import shlex
import shutil
import subprocess
from contextlib import ExitStack

import pytest
import trustme
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.sync_api import expect

from ..needs import require
from ..stream.support import PATIENCE, POSEWIRE, ROOT, TOKEN
from .conftest import NO_WEBGL

SERVICE, VISITOR = "10.0.0.1", "10.0.0.2"


@pytest.fixture
def spawn():
    with ExitStack() as running:

        def spawn_process(*command):
            process = running.enter_context(subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True))
            running.callback(process.terminate)
            return process

        yield spawn_process


@pytest.fixture
def hosts(spawn):
    """For each host, the words that run a command on it. A user namespace gives the right to make them."""
    require(all(map(shutil.which, ("unshare", "nsenter", "ip"))), "util-linux and iproute2")

    def new_host(*words):
        holder = spawn(*words, "--net", "sh", "-c", "echo ready; exec sleep infinity")
        require(holder.stdout.readline(), "the right to make network namespaces")
        return holder.pid, ["nsenter", f"--target={holder.pid}", "--user", "--preserve-credentials", "--net"]

    _, first = new_host("unshare", "--map-root-user")
    pid, second = new_host(*first, "unshare")
    subprocess.run([*first, *f"ip link add name wire type veth peer name wire netns {pid}".split()], check=True)
    for host, address in ((first, SERVICE), (second, VISITOR)):
        subprocess.run([*host, "sh", "-c", f"ip address add {address}/24 dev wire && ip link set wire up"], check=True)
    return first, second


def certify(folder):
    """Writes the service's certificate, and gives the hash by which Chromium is to trust just that one."""
    certificate = trustme.CA().issue_cert(SERVICE)
    certificate.private_key_and_cert_chain_pem.write_to_path(folder / "service.pem")
    key = x509.load_pem_x509_certificate(certificate.cert_chain_pems[0].bytes()).public_key()
    digest = hashlib.sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)).digest()
    return base64.b64encode(digest).decode()


def test_another_host_gets_in_over_tls_with_the_printed_link_and_the_users_token(browser, hosts, spawn, clip, tmp_path):
    flags = ["--no-proxy-server", f"--ignore-certificate-errors-spki-list={certify(tmp_path)}"]
    options = ["--host", SERVICE, "--token", TOKEN, "--tls-cert", tmp_path / "service.pem"]
    service = spawn(*hosts[0], *POSEWIRE, "serve", clip, *options)
    printed = [service.stdout.readline() for _ in range(3)]
    link, stream = (line.split()[1] for line in printed[:2])
    assert link == f"https://{SERVICE}:8000/" and TOKEN not in "".join(printed)

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    (launcher := tmp_path / "chromium").write_text(f'#!/bin/sh\nexec {shlex.join([*hosts[1], chromium])} "$@"\n')
    launcher.chmod(0o700)
    with browser.browser_type.launch(executable_path=launcher, args=flags) as visitor:
        page = visitor.new_page()
        page.set_default_timeout(1000 * PATIENCE)
        page.add_init_script(NO_WEBGL)

        def log_in(token):
            expect(page.locator("#notice")).to_contain_text("--token")
            page.get_by_label("Token").fill(token)
            page.keyboard.press("Enter")
            expect(page.locator(".person")).to_have_count(1)

        page.goto(link)
        expect(page.locator("#notice")).to_contain_text("needs a token")
        log_in(stream)
        expect(page.get_by_text("The read-only token gives no images.")).to_be_visible()
        expect(page.get_by_role("button", name="Set up")).to_be_hidden()

        page.evaluate("sessionStorage.clear()")
        page.reload()
        log_in(TOKEN)
        expect(page.locator("#camera-canvas")).to_be_visible()
        page.get_by_role("button", name="Set up").click()
        expect(page.get_by_role("region", name="Source")).to_contain_text("Fixed by the command line")
        page.get_by_role("radio", name="Destinations").check()
        osc = page.get_by_role("form", name="OSC")
        osc.get_by_role("textbox").fill(f"{VISITOR}:7000")
        page.keyboard.press("Enter")
        expect(osc).to_contain_text("No program listens on that port")
