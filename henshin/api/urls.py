"""The URLconf of a request to the API. It has the pages too, since moves and the reference link to them."""

from django.urls import path

from henshin import urls
from henshin.api.site import api
from henshin.urls import handler400, handler403, handler404, handler500  # noqa: F401

urlpatterns = [path("api/v1/", api.urls), *urls.urlpatterns]
