from django.urls import include, path

from henshin import errors, home, views

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", views.health, name="healthz"),
    path("sample/", views.add_sample, name="sample"),
    path("demo/<str:token>/", views.enter_demo, name="demo"),
    path("", include("campaign.urls")),
    path("c/<int:campaign_id>/", include("characters.urls")),
    path("c/<int:campaign_id>/", include("combat.urls")),
    path("c/<int:campaign_id>/", include("henshin.paper.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
