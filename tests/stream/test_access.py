import ssl
import sys

import pytest
import trustme
from posewire.protocol.client import Client, Refused
from posewire.protocol.errors import InputError
from posewire.service.server.tokens import token_file, tokens_for
from posewire.service.settings.server import ServerSettings
from websockets.exceptions import InvalidStatus

from .support import PATIENCE, TOKEN, call, subscribe, until

READ = ["/v1/status", "/v1/frame", "/metrics"]
FULL = [
    ("GET", "/v1/recordings"),
    ("POST", "/v1/recordings"),
    ("POST", "/v1/recordings/a/stop"),
    ("GET", "/v1/recordings/files/a.mcap"),
    ("DELETE", "/v1/recordings/a"),
    ("GET", "/v1/setup"),
    ("DELETE", "/v1/setup/zones"),
    ("PUT", "/v1/setup/nothing"),
    ("DELETE", "/v1/setup/calibration"),
]


def handshake(service, path="/v1/skeletons", query="", **options):
    try:
        with subscribe(service, query, path, **options) as socket:
            assert socket.recv(PATIENCE)
            return 101
    except InvalidStatus as error:
        return error.response.status_code


def codes(service, headers):
    """For the stream, the read endpoints, the preview and the recording endpoints."""
    return (
        handshake(service, additional_headers=headers),
        {call(service, path, headers=headers).status_code for path in READ},
        handshake(service, "/v1/preview", additional_headers=headers),
        {call(service, path, method, headers=headers).status_code for method, path in FULL},
    )


NOTHING = (403, {403}, 403, {403})
SKELETONS = (101, {200}, 403, {403})
EVERYTHING = (101, {200}, 101, {200, 201, 404})


def test_origins(serve):
    service = serve(allow_origins=["HTTPS://Friend.example:443/page.html"])
    for origin in ("https://other.example", "null", "http://friend.example", "http://localhost.other.example", "x://["):
        assert codes(service, {"Origin": origin}) == NOTHING, origin
    for origin in ("https://friend.example", "http://localhost:5173", "http://127.0.0.1", "http://[::1]:3000"):
        assert codes(service, {"Origin": origin}) == SKELETONS, origin
        reply = call(service, "/v1/status", headers={"Origin": origin})
        assert reply.headers["access-control-allow-origin"] == origin
        assert (reply.json()["access"], reply.json()["images"]) == ("read", False)
    assert call(service, "/v1/recordings").json() == []
    assert codes(service, {"Origin": service.url}) == EVERYTHING


def test_other_sites_can_neither_embed_the_service_nor_borrow_its_address(serve):
    service = serve()
    embedded = {"Sec-Fetch-Site": "cross-site"}
    assert call(service, "/v1/frame", headers=embedded).status_code == 403
    assert "frame-ancestors 'none'" in call(service, "/healthz", headers=embedded).headers["content-security-policy"]
    for host, code in {"rebound.example:8000": 403, "127.0.0.1.example": 403, "localhost:1": 200, "[::1]": 200}.items():
        assert call(service, "/v1/frame", headers={"Host": host, "Origin": f"http://{host}"}).status_code == code


def test_tokens(serve):
    service = serve(token=TOKEN)
    read = service.tokens.read
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        assert codes(service, headers) == (401, {401}, 401, {401})
    assert call(service, "/v1/status?token=é").status_code == 401
    assert call(service, "/healthz").status_code == 200
    assert codes(service, {"Authorization": f"Bearer {read}"}) == SKELETONS
    assert codes(service, {"Authorization": f"Bearer {TOKEN}", "Origin": "https://other.example"}) == NOTHING
    assert codes(service, {"Authorization": f"Bearer {TOKEN}"}) == EVERYTHING
    assert call(service, f"/v1/status?token={read}", headers={"Host": "studio.example"}).status_code == 200
    with subscribe(service, f"token={read}") as socket:
        assert read not in str(until(socket, "hello"))


def test_no_other_spelling_of_a_path_gets_past_the_token(serve):
    service = serve(token=TOKEN)
    for path in [*READ, "/v1/recordings"]:
        for spelling in (f"{path}%0A", f"{path}/", f"/{path}", f"/x/%2E%2E{path}", path.upper(), f"{path}%00"):
            assert call(service, spelling).status_code in (401, 404, 307), spelling


def test_any_address_but_loopback_gets_a_token_that_is_kept():
    assert [tokens_for(ServerSettings(host=host)) for host in ("127.0.0.1", "::1", "localhost")] == [None] * 3
    assert not token_file().exists()
    (tokens,) = {tokens_for(ServerSettings(host=host)) for host in ("0.0.0.0", "::", "", "192.0.2.1", "studio")}
    assert len(tokens.full) >= 32 and tokens.full not in tokens.read
    assert sys.platform == "win32" or token_file().stat().st_mode & 0o077 == 0
    token_file().write_text("")
    with pytest.raises(InputError, match="delete the file"):
        tokens_for(ServerSettings(host="0.0.0.0"))


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"allow_origins": ["*"]}, "every site"),
        ({"allow_origins": ["null"]}, "every site"),
        ({"allow_origins": ["example.org"]}, "with its scheme"),
        ({"token": TOKEN, "read_token": TOKEN}, "same"),
        ({"token": "short"}, "token"),
        ({"tls_cert": __file__}, "PEM"),
        ({"tls_key": __file__}, "needs --tls-cert"),
    ],
)
def test_unsafe_or_broken_settings_are_refused(serve, settings, words):
    with pytest.raises(InputError, match=words):
        serve(**settings)


def test_tls(serve, tmp_path):
    authority, context = trustme.CA(), ssl.create_default_context()
    authority.configure_trust(context)
    certificate = authority.issue_cert("127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path(tmp_path / "cert.pem")
    certificate.private_key_pem.write_to_path(tmp_path / "key.pem")
    service = serve(token=TOKEN, tls_cert=tmp_path / "cert.pem", tls_key=tmp_path / "key.pem")
    assert service.url.startswith("https:")
    with Client(service.url, token=TOKEN, tls=context, timeout=PATIENCE) as client:
        assert all(frame.bodies for frame, _ in zip(client.frames(), range(20), strict=False))
    with Client(service.url, token=TOKEN, timeout=PATIENCE) as client, pytest.raises(Refused, match="certificate"):
        next(iter(client))
