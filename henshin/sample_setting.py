"""The sample campaign's setting, as its referee would write it in notes."""

from django.conf import settings

from campaign.models import Member, Subject
from campaign.notes import writing
from campaign.pictures import thumbnail

# A title, a kind, tags, the text, and the referee's part.
_SHARED = [
    (
        "The City", Subject.PLACE, "dome",
        "One dome, a billion people, and machines that see to everything. Nobody has to work, and nobody has to "
        "leave the house, so most do neither.\n\n![](1)\n\n"
        "# Getting around\n\n"
        "| Where | Known for |\n|---|---|\n| The Core | [[The Steward]], and lifts to everywhere |\n"
        "| The Great Park | Forty miles of forest, kept by [[Noor Hale]] |\n"
        "| [[Level 9]] | Everyone who does not fit |\n| [[The North Gate]] | Never having been opened |\n\n"
        "Outside is [[The Wilderness|the wilderness]].",
        "The dome is failing from the north. It will last about twelve more episodes.",
    ),
    (
        "Level 9", Subject.PLACE, "dome, home ground",
        "The lowest level of [[The City]] that still has street lights. It has noodle stalls, repair shops, and an "
        "arcade whose sign reads 戦隊ごっこ禁止: *no playing at sentai*.\n\n"
        "[[Yui]] broadcasts from a water tank on the roof. The trouble began here, in [[Episode 1]].",
        "The hatch behind the arcade leads to [[The Old Hangar]].",
    ),
    (
        "The North Gate", Subject.PLACE, "dome",
        "A door half a mile high, with the Great Park just behind it. Schoolchildren are told that it is a "
        "monument.\n\nSomething knocks in [[The Crack in the Sky]].",
        "",
    ),
    (
        "The Wilderness", Subject.PLACE, "outside",
        "What became of the rest of the world. [[The Steward]] says that nothing lives there. "
        "[[The Dark Predators]] live there, and so do [[The Warriors of the Wasteland]].",
        "",
    ),
    (
        "The Steward", Subject.PERSON, "dome",
        "The mind that runs [[The City]]. It is patient, courteous and everywhere, and has never been caught in a "
        "lie.\n\n> There is no such door. Is there anything else that I can do for you?",
        "It sent out [[The Bracelets|the bracelets]], against its own orders. It lies about the hatch to protect "
        "[[Madame Mirage]], who was its first chosen hero.",
    ),
    (
        "Madame Mirage", Subject.PERSON, "villain, outside",
        "She steps out of shop windows, and calls the heroes by their everyday names. She scouts for "
        "[[The Dark Predators]], and seems to know [[Level 9]] better than its own people do.",
        "She wears a fifth bracelet under her glove. [[Teo]] would recognise the workmanship.",
    ),
    (
        "The Dark Predators", Subject.FACTION, "villain, outside",
        "Whatever comes in from [[The Wilderness|the wilderness]]. They come in three sizes:\n\n"
        "- **Troopers**, who are shadows in armour\n- **Captains**, such as [[Madame Mirage]]\n"
        "- **Kaijū**, who call for the mecha",
        "They are not attacking the dome. They are running from the Tyrant of the Waste.",
    ),
    (
        "The Warriors of the Wasteland", Subject.FACTION, "outside",
        "An older team, who hunt kaijū far from [[The City]]. They are always about an hour away.",
        "",
    ),
    (
        "The Bracelets", Subject.LORE, "home ground",
        "Four arrived by ordinary post, with no sender, for [[Mika]], [[Teo]], [[Noor]] and [[Yui]]. Each answers "
        "to one voice, and only if it is *shouted*.\n\nInside each are three words: Shōjo, Shōnen, Sensei.",
        "",
    ),
]  # fmt: skip
_SECRET = (
    "The Old Hangar", Subject.PLACE, "outside",
    "Five mecha bays under [[Level 9]]. Four have been swept lately. The fifth is full of broken mirrors.",
    "Show this to the table when they follow the hatch to its end.",
)  # fmt: skip


def write_setting(referee: Member) -> None:
    for row in [*_SHARED, _SECRET]:
        page = writing.RefereesPage(**dict(zip(("title", "subject", "tags", "text", "aside"), row, strict=True)))
        writing.create(referee, page, secret=row is _SECRET)
    data, store = (settings.BASE_DIR / "static" / "sample-map.webp").read_bytes(), referee.campaign.pictures.create
    referee.campaign.notes.get(number=1).pictures.create(
        number=1, caption="The City from above", picture=store(data=data), thumbnail=store(data=thumbnail(data))
    )
