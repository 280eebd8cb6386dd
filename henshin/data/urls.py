from django.urls import include, path

from henshin.data import removal_views as removal
from henshin.data import transfer_views as transfer

in_campaign = [
    path("data/", transfer.page, name="data"),
    path("export/", transfer.export_campaign, name="export-campaign"),
    path("bestiary/export/", transfer.export_bestiary, name="export-bestiary"),
    path("cast/<int:character_id>/export/", transfer.export_character, name="export-character"),
    path("import/", transfer.import_here, name="import-here"),
    path("bin/", removal.bin_campaign, name="bin-campaign"),
    path("bin/<slug:kind>/<int:row_id>/remove/", removal.remove_for_good, name="remove-for-good"),
    path("leave/", removal.leave, name="leave"),
]

urlpatterns = [
    path("campaigns/import/", transfer.import_campaign, name="import-campaign"),
    path("campaigns/bin/", removal.binned_campaign, name="binned-campaign"),
    path("account/delete/", removal.delete_account, name="delete-account"),
    path("c/<int:campaign_id>/", include(in_campaign)),
]
