from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from campaign.games import bestiary_wanted, heroes_wanted
        from characters.bestiary import stock
        from characters.creation import add_ready_made

        bestiary_wanted.connect(stock)
        heroes_wanted.connect(add_ready_made)
