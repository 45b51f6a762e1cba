"""Decides whether a request was meant for this server, and whether another site made the browser send it."""

import ipaddress
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import Headers

from exactquiz.errors import QuizError
from exactquiz.web.refusals import Refusal


def _host_name(host: str) -> str:
    try:
        return (urlsplit(f"//{host}").hostname or "").rstrip(".")
    except ValueError:
        return ""


def _is_fixed(name: str) -> bool:
    """Whether no stranger's name server decides where this name leads."""
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return name == "localhost"
    return True


def public_origin(url: str) -> str:
    """An address as browsers write it in `Origin`.

    >>> public_origin("HTTPS://Quiz.example.edu:443/")
    'https://quiz.example.edu'
    """
    scheme, _, host = url.lower().rstrip("/").partition("://")
    if scheme not in ("http", "https") or not _host_name(host) or set(host) & set("/?#@ "):
        remedy = "Give a scheme and a host with no path, as in https://quiz.example.edu."
        raise QuizError(f"`{url}` cannot be the server's public address.", remedy)
    return f"{scheme}://{host.removesuffix(':443' if scheme == 'https' else ':80')}"


@dataclass(frozen=True)
class Origins:
    # Whether the server listens on loopback alone.
    is_private: bool = True
    # What users type to reach it through a proxy, from `public_origin`.
    public: str | None = None

    def check_host(self, headers: Headers) -> None:
        """A site that points its own name at this machine must not get to read a private server's pages."""
        name = _host_name(headers.get("host", "localhost"))
        if self.is_private and not _is_fixed(name) and not (self.public and name == urlsplit(self.public).hostname):
            message = "Use the address that `quiz serve` printed. Behind a proxy, start it with --public-url."
            raise Refusal(421, "This server does not answer to that name", message)

    def check_sender(self, headers: Headers) -> None:
        """Browsers say where a post comes from, and no page can forge that. Other clients say nothing."""
        if "sec-fetch-site" in headers:
            is_ours = headers["sec-fetch-site"] in ("same-origin", "none")
        else:
            host = headers.get("host", "").lower()
            is_ours = headers.get("origin") in (None, self.public, f"http://{host}", f"https://{host}")
        if not is_ours:
            message = "It was not accepted. Open the page on this server, and send it from there."
            raise Refusal(403, "This form came from another site", message)


def referrer_policy(headers: Headers) -> str:
    """Neither policy ever sends a path, which may hold a token.

    Over plain HTTP a browser sends no `Sec-Fetch-Site`, and `no-referrer` would blank the `Origin` of our own forms.
    """
    needs_origin = "sec-fetch-site" not in headers and "text/html" in headers.get("accept", "")
    return "strict-origin" if needs_origin else "no-referrer"
