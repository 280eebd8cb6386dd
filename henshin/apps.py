from django.apps import AppConfig
from django.db.models.signals import pre_migrate

from henshin.backup.automatic import before_migrating


class HenshinConfig(AppConfig):
    name = "henshin"

    def ready(self) -> None:
        pre_migrate.connect(before_migrating, sender=self)
