"""The Jinja environment that all of our templates share."""

from functools import lru_cache
from typing import Any

from crispy_forms.helper import FormHelper
from crispy_forms.utils import render_crispy_form
from django.conf import settings
from django.contrib.messages import get_messages
from django.forms import BaseForm
from django.templatetags.static import static
from django.urls import reverse
from jinja2 import StrictUndefined
from markupsafe import Markup

from campaign.colours import paint
from campaign.forms import controls
from campaign.markup import to_html
from campaign.notes.links import backlinks
from campaign.reference import anchor
from henshin.templating import Environment
from rules.events import percent
from rules.limits import NAME
from rules.names import COLOURS


@lru_cache(maxsize=8192)
def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


def crispy(form: BaseForm) -> Markup:
    """A form's fields and errors. The template writes the <form>, its token and its buttons."""
    helper = FormHelper()
    helper.form_tag, helper.disable_csrf, helper.include_media = False, True, False
    return Markup(render_crispy_form(form, helper))


def environment(**options: Any) -> Environment:
    env = Environment(**{**options, "undefined": StrictUndefined})
    env.globals.update(
        url=url,
        static=static,
        crispy=crispy,
        controls=controls,
        backlinks=backlinks,
        get_messages=get_messages,
        CSRF_COOKIE=settings.CSRF_COOKIE_NAME,
        PALETTE=COLOURS,
        NAME_LIMIT=NAME,
    )
    env.filters.update(anchor=anchor, paint=paint, percent=percent, markdown=to_html)
    return env
