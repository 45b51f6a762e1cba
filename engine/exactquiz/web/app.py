"""The application: whatever routes it is given, behind the guards."""

from collections.abc import Iterable, Mapping

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from exactquiz.web import assets
from exactquiz.web.guards import Guards
from exactquiz.web.origins import Origins
from exactquiz.web.refusals import Refusal, not_found
from exactquiz.web.responses import refused


def create_app(routers: Iterable[APIRouter], origins: Origins, menu: Mapping[str, str]) -> FastAPI:
    """`menu` gives the text and the address of each link at the top of every page."""
    # Without `openapi_url` there are no documentation pages.
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.menu = menu
    for router in (assets.router, *routers):
        app.include_router(router)
    for error in (HTTPException, RequestValidationError):
        app.add_exception_handler(error, _unrouted)
    app.add_middleware(Guards, origins=origins)
    return app


async def _unrouted(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.status_code != 404:
        message = "Go back, and use the page's own links and buttons."
        return refused(request, Refusal(error.status_code, "This request cannot be answered", message, error.headers))
    return refused(request, not_found())
