from django.apps import AppConfig


class ComputerConfig(AppConfig):
    name = "games.computer"

    def ready(self) -> None:
        from games.computer import answering  # noqa: PLC0415 - these need the models
        from games.matches import hosting  # noqa: PLC0415

        hosting.on_turn.append(answering.notice)
