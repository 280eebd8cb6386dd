from django.urls import path

from characters.views import bestiary, builder, cast, sheets

urlpatterns = [
    path("cast/", cast.cast_page, name="cast"),
    path("sheet/", cast.my_sheet, name="my-sheet"),
    path("cast/new/", builder.builder, name="builder"),
    path("cast/build/", builder.build, name="build-hero"),
    path("cast/roll/", builder.roll, name="roll-hero"),
    path("cast/ready-made/", builder.ready_made, name="ready-made-heroes"),
    path("cast/dice/<slug:game>/", builder.roll_dice, name="creation-dice"),
    path("cast/<int:character_id>/build/<slug:game>/", builder.sheet_builder, name="sheet-builder"),
    path("cast/<int:character_id>/add/<slug:game>/", builder.add_sheet, name="add-sheet"),
    path("cast/<int:character_id>/", sheets.sheet, name="sheet"),
    path("cast/<int:character_id>/save/", sheets.save_profile, name="save-profile"),
    path("cast/<int:character_id>/save/<slug:game>/", sheets.save_sheet, name="save-sheet"),
    path("cast/<int:character_id>/portrait/", sheets.portrait, name="portrait"),
    path("cast/<int:character_id>/hand-over/", sheets.hand_over, name="hand-over"),
    path("cast/<int:character_id>/retire/", sheets.set_retired, name="retire"),
    path("cast/<int:character_id>/bin/", sheets.set_binned, name="bin-character"),
    path("bestiary/", bestiary.bestiary_page, name="bestiary"),
    path("bestiary/stock/", bestiary.stock, name="stock-bestiary"),
    path("bestiary/new/<slug:game>/", bestiary.new_foe, name="new-foe"),
    path("bestiary/<int:foe_id>/", bestiary.foe_page, name="foe"),
    path("bestiary/<int:foe_id>/save/", bestiary.save_profile, name="save-foe"),
    path("bestiary/<int:foe_id>/save/sheet/", bestiary.save_sheet, name="save-foe-sheet"),
    path("bestiary/<int:foe_id>/picture/", bestiary.picture, name="foe-picture"),
    path("bestiary/<int:foe_id>/duplicate/", bestiary.duplicate, name="duplicate-foe"),
    path("bestiary/<int:foe_id>/bin/", bestiary.set_binned, name="bin-foe"),
]
