from django.apps import AppConfig

from cometfall import plain_errors


class CometfallConfig(AppConfig):
    name = "cometfall"

    def ready(self) -> None:
        plain_errors.install()
