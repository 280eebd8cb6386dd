from django.urls import path

from henshin.paper import episodes, sheets

urlpatterns = [
    path("print/cast/", sheets.cast, name="print-cast"),
    path("print/cast/<int:character_id>/", sheets.one_hero, name="print-sheet"),
    path("print/blank/", sheets.blank, name="blank-sheets"),
    path("print/blank/<slug:game>/", sheets.blank, name="blank-sheet"),
    path("print/bestiary/", sheets.bestiary, name="print-bestiary"),
    path("print/episodes/<int:number>/", episodes.print_episode, name="print-episode"),
    path("episodes/<int:number>.html", episodes.download, {"suffix": "html"}, name="episode-html"),
    path("episodes/<int:number>.md", episodes.download, {"suffix": "md"}, name="episode-markdown"),
    path("seasons/<int:season>.html", episodes.download, {"suffix": "html"}, name="season-html"),
    path("seasons/<int:season>.md", episodes.download, {"suffix": "md"}, name="season-markdown"),
]
