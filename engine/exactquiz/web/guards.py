"""What every request passes on its way in, and every response on its way out."""

import logging

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from exactquiz import limits
from exactquiz.web.origins import Origins, referrer_policy
from exactquiz.web.rates import RateLimit
from exactquiz.web.reading import is_reading
from exactquiz.web.refusals import Refusal
from exactquiz.web.responses import refused

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; "
    # MathML, SVG and tables are laid out by style attributes. The rules above stop one from fetching anything.
    "style-src-attr 'unsafe-inline'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Robots-Tag": "noindex, nofollow",
    "Cache-Control": "no-store",
}
_FAULT = Refusal(500, "Something went wrong on the server", "The fault is not yours. Try again, or tell your teacher.")

_log = logging.getLogger("exactquiz.web")


class Guards:
    def __init__(self, app: ASGIApp, origins: Origins) -> None:
        self._app = app
        self._origins = origins
        self._rate = RateLimit(limits.REQUESTS_BY_ADDRESS, "address")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        if scope["method"] == "HEAD":  # Link checkers and proxies ask this way. The server leaves out the body.
            scope = {**scope, "method": "GET"}
        request, has_started = Request(scope, receive), False

        async def send_guarded(message: Message) -> None:
            nonlocal has_started
            if message["type"] == "http.response.start":
                has_started, headers = True, MutableHeaders(scope=message)
                for name, value in {**_HEADERS, "Referrer-Policy": referrer_policy(request.headers)}.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            self._admit(request)
            await self._app(scope, _replaying(await _whole_body(request), receive), send_guarded)
        except ClientDisconnect:
            return
        except Exception as error:
            if not isinstance(error, Refusal):
                _log.exception("A request failed.")  # Without its path, which may hold a token.
            if not has_started:
                await refused(request, error if isinstance(error, Refusal) else _FAULT)(scope, receive, send_guarded)

    def _admit(self, request: Request) -> None:
        self._origins.check_host(request.headers)
        if request.method != "GET":
            self._origins.check_sender(request.headers)
        # Readings are counted apart, so that a hall full of typing never uses up its submissions.
        self._rate.spend((request.client and request.client.host, is_reading(request)))


async def _whole_body(request: Request) -> bytes:
    """Counted as it comes, since a chunked body states no length."""
    _check_size(int(request.headers.get("content-length", 0)))
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        _check_size(len(body))
    return bytes(body)


def _check_size(size: int) -> None:
    if size > limits.REQUEST_BYTES:
        message = f"The limit is {limits.REQUEST_BYTES:,} bytes, so it was not accepted. Check that the file is right."
        raise Refusal(413, "This is too large to send", message)


def _replaying(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
