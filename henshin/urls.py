from django.urls import include, path
from django.views.generic import RedirectView

from combat.urls import on_the_screen
from henshin import errors, home, views
from henshin.api import token_views as tokens
from henshin.discord import views as discord
from henshin.search.views import search

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", views.health, name="healthz"),
    path("sample/", views.add_sample, name="sample"),
    path("demo/<str:token>/", views.enter_demo, name="demo"),
    path("api/", RedirectView.as_view(url="/api/v1/docs"), name="api-docs"),
    path("account/tokens/new/", tokens.create, name="new-token"),
    path("account/tokens/revoke/", tokens.revoke, name="revoke-token"),
    path("account/discord/", discord.set_mention, name="discord-mention"),
    path("c/<int:campaign_id>/discord/", discord.page, name="discord"),
    path("screen/<slug:screen_token>/", include(on_the_screen)),
    path("c/<int:campaign_id>/search/", search, name="search"),
    path("c/<int:campaign_id>/notes/", include("campaign.notes.urls")),
    path("", include("campaign.urls")),
    path("", include("henshin.data.urls")),
    path("c/<int:campaign_id>/", include("characters.urls")),
    path("c/<int:campaign_id>/", include("combat.urls")),
    path("c/<int:campaign_id>/", include("henshin.paper.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
