"""Fills the templates. Every value is escaped, unless it is `Markup`: HTML that `render` wrote."""

from fastapi import Request
from fastapi.responses import HTMLResponse, JSONResponse, Response
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from exactquiz.render.marks import marks, with_unit
from exactquiz.sheets.pages import HOW_TO_TYPE
from exactquiz.web.assets import asset_url
from exactquiz.web.refusals import Refusal


def _with_code(message: str) -> Markup:
    """A message's `names` in the type of code."""
    pieces = message.split("`")
    if len(pieces) % 2 == 0:
        return Markup.escape(message)
    return Markup().join(Markup("<code>{}</code>").format(one) if i % 2 else one for i, one in enumerate(pieces))


_templates = Environment(
    loader=PackageLoader("exactquiz.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals |= {"asset_url": asset_url, "how_to_type": Markup(HOW_TO_TYPE)}
_templates.filters |= {"marks": marks, "with_unit": with_unit, "with_code": _with_code}


def page(request: Request, template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    html = _templates.get_template(template).render(menu=request.app.state.menu, path=request.scope["path"], **values)
    return HTMLResponse(html.encode(errors="replace"), status)


def wants_page(request: Request) -> bool:
    return "text/html" in request.headers.get("accept", "")


def refused(request: Request, refusal: Refusal) -> Response:
    response = (
        page(request, "refusal.html", refusal.status, refusal=refusal)
        if wants_page(request)
        else JSONResponse({"error": refusal.title, "message": refusal.message}, refusal.status)
    )
    response.headers.update(refusal.headers or {})
    return response


def download(name: str, content: str | bytes, media_type: str) -> Response:
    """`name` is one of ours, and never a user's text."""
    return Response(content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'})
