"""Posts an answer file to a student's link, with the standard library alone. No message holds the link's token."""

import http.client
import ipaddress
import json
import re
import secrets
import ssl
import time
import urllib.error
import urllib.request
from typing import Any
from urllib.parse import SplitResult, urlsplit

from exactquiz.errors import QuizError, excerpt

# The pause before each new try.
_PAUSES = (1, 2, 4, 8)
_SECONDS_TO_ANSWER = 60
_LONGEST_PAUSE = 30
_WORTH_RETRYING = (408, 429, 502, 503, 504)
_ACCEPT = {"Accept": "application/json"}
_SAFE_TO_REPEAT = "Run this again: answers that have already arrived cost no attempt."


class _Trouble(QuizError):
    """The network or the server failed, as opposed to refusing the file."""


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *args: Any, **options: Any) -> None:
        return None


def parse_link(text: str) -> SplitResult:
    """Takes a link with the brackets, quotes or full stop that mail puts around one."""
    found = re.fullmatch(r"(https?://[\w.:\[\]-]+/s/[0-9a-f]{32})/?(?:[?#]\S*)?", text.strip(" \t\r\n<>\"'()."), re.I)
    try:
        link = urlsplit(found[1] if found else "")
        if link.hostname and link.port != 0 and link.hostname.encode("idna"):
            return link
    except ValueError:
        pass
    remedy = "Copy the whole of it. It starts with https:// or http://, and ends with /s/ and 32 letters and digits."
    raise QuizError("--to is not a student's link.", remedy)


def send(link: SplitResult, name: str, content: bytes) -> Any:
    """The server's feedback. Every try carries the same label, by which the server counts them as one."""
    label = secrets.token_hex(16)
    plain_name = re.sub(r'[^ -~]|["\\]', "_", name)
    opening = f"--{label}\r\nContent-Disposition: form-data; name="
    body = f'{opening}"request"\r\n\r\n{label}\r\n{opening}"file"; filename="{plain_name}"\r\n\r\n'.encode()
    headers = {"Content-Type": f"multipart/form-data; boundary={label}", **_ACCEPT}
    request = urllib.request.Request(link.geturl(), body + content + f"\r\n--{label}--\r\n".encode(), headers)
    match _ask(link, request):
        case {"submission": int(number)}:
            pass
        case _:
            raise not_a_receipt(link)
    try:
        return _ask(link, urllib.request.Request(f"{link.geturl()}?submission={number}", None, _ACCEPT))
    except _Trouble as error:
        raise QuizError(f"The file was received, but its feedback was not. {error}") from None


def not_a_receipt(link: SplitResult) -> QuizError:
    remedy = "Open the link in a browser to see what has been handed in. The network may want you to sign in."
    return QuizError(f"What {link.netloc} answered is not a receipt.", remedy)


def _ask(link: SplitResult, request: urllib.request.Request) -> Any:
    opener = urllib.request.build_opener(_NoRedirects, urllib.request.ProxyHandler({} if _is_local(link) else None))
    for pause in (*_PAUSES, 0):
        try:
            with opener.open(request, timeout=_SECONDS_TO_ANSWER) as response:
                return _parsed(response.read())
        except urllib.error.HTTPError as error:
            with error:
                failure = _refusal(link, error)
            if error.code not in _WORTH_RETRYING:
                raise failure from None
            asked = error.headers.get("Retry-After", "")
            pause = pause and max(pause, min(int(asked), _LONGEST_PAUSE) if re.fullmatch("[0-9]{1,6}", asked) else 0)
        except (OSError, http.client.HTTPException) as error:
            cause = getattr(error, "reason", error) if isinstance(error, urllib.error.URLError) else error
            if isinstance(cause, ssl.SSLCertVerificationError):
                problem = f"The certificate of {link.netloc} is not trusted: {cause.verify_message}."
                raise QuizError(problem, "Nothing was sent. Tell your teacher.") from None
            why = getattr(cause, "strerror", None) or "the connection ended"
            failure = _Trouble(f"There is no answer from {link.netloc}: {why}.", _SAFE_TO_REPEAT)
        time.sleep(pause)
    raise failure


def _is_local(link: SplitResult) -> bool:
    """A proxy that the environment names could not reach this machine's own server."""
    try:
        return ipaddress.ip_address(link.hostname or "").is_loopback
    except ValueError:
        return link.hostname == "localhost"


def _parsed(content: bytes) -> Any:
    try:
        return json.loads(content)
    except (ValueError, RecursionError):
        return None


def _refusal(link: SplitResult, error: urllib.error.HTTPError) -> QuizError:
    if 300 <= error.code < 400:
        problem = f"{link.netloc} redirects to another address, so nothing was handed in."
        return QuizError(problem, "Open the link in a browser, and use the address that it ends at.")
    try:
        said = _parsed(error.read())
        words = f"{said['error']}. {said['message']}"
    except (TypeError, LookupError, OSError, http.client.HTTPException):
        return _Trouble(f"{link.netloc} answered with error {error.code}.", _SAFE_TO_REPEAT)
    return (QuizError if error.code == 422 else _Trouble)(excerpt(words.replace(link.path[-32:], "…"), 600))
