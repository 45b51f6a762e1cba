"""The frame of a page that needs nothing from the network."""

import base64
import functools
from html import escape
from importlib.resources import files

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"


@functools.cache
def _style() -> str:
    assets = files("exactquiz.render") / "assets"
    font = base64.b64encode((assets / "stix-two-math-subset.woff2").read_bytes()).decode()
    face = f'@font-face {{ font-family: "Sheet Math"; src: url(data:font/woff2;base64,{font}); }}\n'
    return (assets / "page.css").read_text(encoding="utf-8") + face


def page(title: str, body: str) -> str:
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{escape(title)}</title>
<style>
{_style()}</style>
</head>
<body>
<main>
{body}
</main>
</body>
</html>
"""
