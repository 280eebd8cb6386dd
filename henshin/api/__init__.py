"""The JSON API. `site.py` puts it together, and is not imported until the first request for it."""

from django.http import HttpRequest, HttpResponse

from henshin.errors import View


def load_on_first_use(get_response: View) -> View:
    """Middleware. In the site's own URLconf, the API would be built before the first page could be shown."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/api/"):
            request.urlconf = "henshin.api.urls"  # type: ignore[attr-defined]
        return get_response(request)

    return middleware
