"""A room's work in a thread: the moves that came up its sockets, and then its viewers' updates."""

from threading import get_ident

from campaign.attempts import attempt
from campaign.changes import one_moment
from campaign.devices import still_signed_in
from campaign.models import Campaign
from campaign.queries import prepared
from combat.live import moving
from combat.live.screens import Screens
from combat.live.viewers import REFUSED, RETRY, Message, Viewer
from combat.memory import Memory

_campaign = prepared(lambda id: Campaign.objects.filter(pk=id).defer("created_at"))


class Desk:
    """It serves one call at a time."""

    def __init__(self, campaign_id: int) -> None:
        self._campaign_id, self._memory = campaign_id, Memory()
        self._thread: int | None = None
        self._changed = False

    def serve(
        self, moves: list[tuple[Viewer, str]], behind: list[Viewer], everyone: list[Viewer]
    ) -> list[tuple[Viewer, Message]]:
        self._thread, self._changed = get_ident(), False
        answers = [(viewer, moving.answer(self._campaign_id, viewer, text, self._memory)) for viewer, text in moves]
        self._thread = None
        viewers = everyone if self._changed else behind
        updates = attempt(f"update campaign {self._campaign_id}", self._updates, viewers) if viewers else []
        return [*answers, *zip(viewers, updates or [RETRY] * len(viewers), strict=True)]

    def made_the_change(self) -> bool:
        """Whether the change that this thread is announcing is one of the desk's own moves, which it will show."""
        own = self._thread == get_ident()
        if own:
            self._changed = True
        return own

    def _updates(self, viewers: list[Viewer]) -> list[Message]:
        """Their seats and their sign-ins are checked afresh every time."""
        with one_moment():
            if not (found := _campaign(self._campaign_id)):
                return [REFUSED] * len(viewers)
            screens = Screens(found[0], self._memory)
            seats = {seat.user_id: seat for seat in screens.members}
            signed_in = still_signed_in(*{viewer.session_key for viewer in viewers})
            return [
                viewer.follower.catch_up(screens, seat)
                if (seat := seats.get(viewer.user_id)) and viewer.session_key in signed_in
                else REFUSED
                for viewer in viewers
            ]
