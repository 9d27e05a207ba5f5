"""The browser client's files."""

import mimetypes
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from dorehami.table.protocol.refusals import Refuse

STATIC = Path(__file__).parents[1] / "static"
# The name of each file in these folders holds a hash of it. Any other must be asked after each time.
_HASHED = ("/assets/", "/extras/")

# Windows takes these from its registry, where they are often wrong or missing.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".bin": "application/gzip",  # These are the engine's parts, which must not be compressed again.
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


def _is_page(scope: Scope) -> bool:
    """The client has routes of its own, and shows its own page for one that it does not know."""
    path: str = scope["path"]
    if path.startswith(("/api/", *_HASHED)):
        return False
    return path == "/" or path.startswith("/t/") or "text/html" in Headers(scope=scope).get("accept", "")


class ClientFiles(StaticFiles):
    def __init__(self) -> None:
        for suffix, media_type in _TYPES.items():
            mimetypes.add_type(media_type, suffix)
        super().__init__(directory=STATIC, check_dir=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        elif scope["method"] not in ("GET", "HEAD") or scope["path"].startswith("/api/"):
            raise Refuse("not_found")
        elif not STATIC.is_dir():
            raise Refuse("not_found", "The client is not built: run `npm run build` in web/.")
        else:
            await super().__call__(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        try:
            response = await super().get_response(path, scope)
        except HTTPException:
            if not _is_page(scope):
                raise Refuse("not_found") from None
            response = await super().get_response("index.html", scope)
        hashed = scope["path"].startswith(_HASHED)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if hashed else "no-cache"
        return response
