"""The frame of a page that needs nothing from the network."""

import base64
import functools
import hashlib
from html import escape
from importlib.resources import files

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"


@functools.cache
def _style() -> str:
    assets = files("exactquiz.render") / "assets"
    font = base64.b64encode((assets / "stix-two-math-subset.woff2").read_bytes()).decode()
    face = f'@font-face {{ font-family: "Sheet Math"; src: url(data:font/woff2;base64,{font}); }}\n'
    return (assets / "page.css").read_text(encoding="utf-8") + face


def page(title: str, body: str, *, style: str = "", script: str = "") -> str:
    """`style` adds to the common rules. `script` is the only one that the page may run."""
    allowed = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = f"{_POLICY}; script-src 'sha256-{allowed}'" if script else _POLICY
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>{escape(title)}</title>
<style>
{_style()}{style}</style>
</head>
<body>
<main>
{body}
</main>
{script and f"<script>{script}</script>"}</body>
</html>
"""
