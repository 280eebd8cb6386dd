"""Starting and ending an episode."""

from django.utils import timezone
from pydantic import Field

from campaign.games import rule_sets_of
from campaign.models import Kind
from combat import focus, guide
from combat.moves.base import TableMove
from combat.moves.fights import finish
from combat.play import Play
from rules.refusal import Refusal
from rules.schema import Name, RowId, Text


class StartEpisode(TableMove):
    undo = "stops"
    title: Name = Field("", title="The title")
    recap: Text | None = Field(None, title="The recap")  # None takes the plan's
    new_season: bool = False

    def apply(self, play: Play) -> None:
        campaign = play.campaign
        if campaign.episode:
            raise Refusal(f"Episode {campaign.episode.number} is still open. End it first.")
        last = guide.last_episode(campaign)
        continued = bool(last and last.to_be_continued)
        plan = guide.plan_of(campaign)
        campaign.episode = episode = campaign.episodes.create(
            number=last.number + 1 if last else 1,
            season=last.season + self.new_season if last else 1,
            title=self.title or plan.title or "Untitled",
            recap=(guide.recap_for(plan, last) if self.recap is None else self.recap).strip(),
            notes=plan.notes,
        )
        if plan.pk:
            plan.delete()
        play.write(Kind.EPISODE, str(episode))
        if episode.recap:
            play.write(Kind.RECAP, episode.recap)
        for game in play.party.games:
            play.game = game
            if fight := play.game.encounter:
                play.write(Kind.FIGHT, fight.name)
            for rules in rule_sets_of(campaign):
                play.run(rules, rules.continue_episode if continued else rules.start_episode)
        if plan.focus and not focus.declare(play, plan.focus):
            episode.focus = plan.focus
            episode.save(update_fields=["focus"])


class EndEpisode(TableMove):
    """One that is "to be continued" carries its fight and its wounds into the next."""

    episode: RowId
    to_be_continued: bool = False

    def apply(self, play: Play) -> None:
        campaign, episode = play.campaign, play.campaign.episode
        if episode is None or episode.pk != self.episode:
            raise Refusal("That episode has ended already.")
        if episode.focus and not focus.declared(episode):  # The game, or the hero's sheet for it, may have come since.
            focus.declare(play, episode.focus)
        for game in play.party.games:
            play.game = game
            if (fight := play.game.encounter) and not self.to_be_continued:
                finish(play, fight, "The episode ends with the fight undecided.")
            for rules in rule_sets_of(campaign):
                play.run(rules, rules.end_episode)
        for id, character in play.party.characters.items():
            if character.lent_to_id:
                play.hero(id).lent_to = None
        play.ledger.watch(episode)
        episode.ended_at, episode.to_be_continued = timezone.now(), self.to_be_continued
        play.write(
            Kind.EPISODE, f"End of episode {episode.number}{': to be continued' if self.to_be_continued else ''}"
        )
        campaign.episode = None
