from django.urls import include, path

urlpatterns = [
    path("", include("campaign.urls")),
    path("c/<int:campaign_id>/", include("characters.urls")),
    path("c/<int:campaign_id>/", include("combat.urls")),
]
