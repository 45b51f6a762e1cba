"""The styles, scripts and font that pages load, all from this server."""

import functools
import hashlib
from importlib.resources import files

from fastapi import APIRouter, Response

from exactquiz.web.refusals import not_found

# Each asset's type and its pieces. Questions look and work as they do on the offline worksheet.
_ASSETS = {
    "site.css": ("text/css", ("render/assets/page.css", "web/static/site.css", "web/static/class.css")),
    "site.js": ("text/javascript", ("render/assets/boxes.js", "web/static/site.js", "web/static/class.js")),
    "maths.woff2": ("font/woff2", ("render/assets/stix-two-math-subset.woff2",)),
    "icon.svg": ("image/svg+xml", ("web/static/icon.svg",)),
}

router = APIRouter()


@functools.cache
def _content(name: str) -> bytes:
    return b"".join(files("exactquiz").joinpath(piece).read_bytes() for piece in _ASSETS[name][1])


@functools.cache
def asset_url(name: str) -> str:
    """It changes with the content, so that browsers may keep an asset."""
    return f"/static/{name}?v={hashlib.sha256(_content(name)).hexdigest()[:10]}"


@router.get("/static/{name}")
async def asset(name: str) -> Response:
    if name not in _ASSETS:
        raise not_found()
    return Response(_content(name), media_type=_ASSETS[name][0], headers={"Cache-Control": "max-age=604800"})
