"""The settings that are changed by touch."""

from functools import partial

from companion.ui.kit.page import Action
from companion.ui.pages.switches import SwitchesPage, Toggle
from companion.ui.shell import Shell


def show_settings(shell: Shell, back: Action) -> None:
    settings = shell.settings

    def switch(key: str, title: str, when_on: str, when_off: str) -> Toggle:
        on = getattr(settings.current, key)
        return Toggle(
            title, when_on if on else when_off, on, partial(settings.change, **{key: not on})
        )

    def toggles() -> list[Toggle]:
        return [
            switch(
                "grown_up_lock",
                "Grown-up lock",
                "A sum guards fixes and settings.",
                "Anyone can fix and change things.",
            ),
        ]

    shell.show(SwitchesPage("Settings", "", toggles, back, shell.table.say))
