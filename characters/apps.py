from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from campaign.games import bestiary_wanted
        from characters.bestiary import stock

        bestiary_wanted.connect(stock)
