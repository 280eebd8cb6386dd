from django.urls import path

from combat.views import encounters, episodes, odds, panels, pictures, table

urlpatterns = [
    path("", table.table, name="table"),
    path("log/", table.log_page, name="log"),
    path("log/before/<int:before>/", table.earlier, name="earlier"),
    path("live/", table.poll, name="live"),
    path("move/<str:name>/", table.move, name="move"),
    path("panel/<slug:folder>/<slug:name>/", panels.panel, name="panel"),
    path("cast/<int:character_id>/card/", panels.hero_card, name="hero-card"),
    path("fighters/<int:fighter_id>/card/", panels.foe_card, name="foe-card"),
    path("fighters/<int:fighter_id>/save/", encounters.save_fighter, name="save-fighter"),
    path("fighters/<int:fighter_id>/save/row/", encounters.save_fighter_row, name="save-fighter-row"),
    path("encounters/", encounters.encounter_list, name="encounters"),
    path("encounters/new/", encounters.create, name="new-encounter"),
    path("encounters/<int:encounter_id>/", encounters.encounter_page, name="encounter"),
    path("encounters/<int:encounter_id>/add/", panels.add_foes, name="add-foes"),
    path("encounters/<int:encounter_id>/save/", encounters.save_plan, name="save-encounter"),
    path("encounters/<int:encounter_id>/save/setup/", encounters.save_setup, name="save-setup"),
    path("encounters/<int:encounter_id>/duplicate/", encounters.duplicate, name="duplicate-encounter"),
    path("encounters/<int:encounter_id>/bin/", encounters.set_binned, name="bin-encounter"),
    path("odds/", odds.forecast, name="forecast"),
    path("bestiary/<int:foe_id>/workshop/", odds.foe_workshop, name="foe-workshop"),
    path("bestiary/<int:foe_id>/tune/", odds.tune_foe, name="tune-foe"),
    path("encounters/<int:encounter_id>/workshop/", odds.encounter_workshop, name="encounter-workshop"),
    path("encounters/<int:encounter_id>/tune/", odds.tune_encounter, name="tune-encounter"),
    path("episodes/", episodes.episode_list, name="episodes"),
    path("episodes/<int:number>/", episodes.episode_page, name="episode"),
    path("episodes/<int:number>/save/", episodes.save_title, name="save-episode"),
    path("pictures/<int:picture_id>/", pictures.picture, name="picture"),
]
