from django.urls import include, path

from campaign.views import handouts, notes

of_a_note = [
    path("", notes.note_page, name="note"),
    path("edit/", notes.editor, name="edit-note"),
    path("save/", notes.save, name="save-note"),
    path("share/", notes.share, name="share-note"),
    path("bin/", notes.set_binned, name="bin-note"),
    path("history/", notes.history, name="note-history"),
    path("history/<int:note_version_id>/restore/", notes.restore, name="restore-note"),
    path("pictures/", handouts.add_picture, name="add-note-picture"),
    path("pictures/<int:picture_number>/", handouts.picture, name="note-picture"),
    path("pictures/<int:picture_number>/save/", handouts.save_picture, name="save-note-picture"),
    path("pictures/<int:picture_number>/bin/", handouts.bin_picture, name="bin-note-picture"),
    path("handout/<int:picture_number>/", handouts.handout, name="handout"),
    path("handout/<int:picture_number>/show/", handouts.show, name="show-handout"),
]

urlpatterns = [
    path("", notes.note_list, name="notes"),
    path("new/", notes.new_note, name="new-note"),
    path("create/", notes.create, name="create-note"),
    path("put-away/", handouts.put_away, name="put-away-handout"),
    path("<int:note_number>/", include(of_a_note)),
]
