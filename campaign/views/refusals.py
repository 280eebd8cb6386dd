from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from django.http import HttpResponse

from rules.refusal import Refusal

P = ParamSpec("P")


def refusing(view: Callable[P, HttpResponse]) -> Callable[P, HttpResponse]:
    """Answer a `Refusal` with its sentence, which the page shows beside the control that asked."""

    @wraps(view)
    def answering(*args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(*args, **kwargs)
        except Refusal as refusal:
            return HttpResponse(str(refusal), status=422, content_type="text/plain; charset=utf-8")

    return answering
