"""Opens the port, and runs an application on it."""

import contextlib
import errno
import ipaddress
import socket

import uvicorn
from starlette.types import ASGIApp

from exactquiz.errors import QuizError

_WAITING_CONNECTIONS = 2048
_SECONDS_TO_FINISH = 5


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family, backlog=_WAITING_CONNECTIONS)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            remedy = "Stop the program that is using it, or choose another with --port."
            raise QuizError(f"Port {port} is already in use.", remedy) from None
        if isinstance(error, PermissionError):
            raise QuizError(f"You may not open port {port}.", "Choose one above 1023 with --port.") from None
        raise QuizError(f"`{host}` is not an address of this machine.", "Check --host.") from None
    # Connections inherit this. Without it, a reply that is written in two pieces waits 40 ms for its second.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_private(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = socket.gethostname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def server_for(app: ASGIApp) -> uvicorn.Server:
    """It keeps no access log, since a path may hold a token."""
    config = uvicorn.Config(
        app,
        access_log=False,
        log_level="warning",
        server_header=False,
        ws="none",
        backlog=_WAITING_CONNECTIONS,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    return uvicorn.Server(config)


def run(app: ASGIApp, listener: socket.socket) -> None:
    """Serves until Ctrl-C, and lets the requests under way finish."""
    with contextlib.suppress(KeyboardInterrupt):
        server_for(app).run([listener])
