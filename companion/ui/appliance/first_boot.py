"""The first boot sets itself up: touch, the button, then each sound output in turn."""

from functools import partial

from companion.table.events import Event, Pressed
from companion.ui.appliance.orienting import orient
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.page import Action
from companion.ui.pages.frame import Button, Option, OptionsPage
from companion.ui.shell import Shell


class _ButtonPage(OptionsPage):
    def __init__(self, back: Action, onward: Action) -> None:
        picture = art.icon_picture("button", *theme.PAINTS["red"][:2])
        thing = Option("Press it now", "The real one, not the screen", picture)
        skip = Button("I have no button", "next", onward, widgets.QUIET)
        super().__init__("Press your button", "", [thing], back, [skip])
        self._onward = onward

    def hear(self, event: Event) -> None:
        if isinstance(event, Pressed):
            self._onward()


class FirstBoot:
    def __init__(self, shell: Shell, done: Action) -> None:
        self._shell, self._done = shell, done

    def begin(self) -> None:
        orient(self._shell, self._ask_button)

    def _ask_button(self) -> None:
        self._shell.show(_ButtonPage(self.begin, partial(self._ask_sound, 0)))

    def _ask_sound(self, index: int) -> None:
        shell = self._shell
        outputs = shell.machine.sound_outputs()
        if index >= len(outputs):
            self._nothing_heard()
            return
        device, label = outputs[index]
        play = partial(shell.machine.test_sound, device)
        options = [
            Option(
                "Yes",
                "",
                art.icon_picture("done", theme.INK),
                partial(self._finish, sound_device=device),
                widgets.GO,
            ),
            Option("No", "", art.icon_picture("close"), partial(self._ask_sound, index + 1)),
            Option("Play it again", "", art.icon_picture("sound"), play),
        ]
        page = OptionsPage(
            "Did you hear that?",
            f"{label}: {index + 1} of {len(outputs)}",
            options,
            self._ask_button,
        )
        page.spoken = ""  # the test is the only thing to be heard
        shell.show(page)
        play()

    def _nothing_heard(self) -> None:
        options = [
            Option(
                "Play without sound",
                "Everything is on the screen too",
                art.icon_picture("muted"),
                self._finish,
            ),
            Option(
                "Try again",
                "Plug in a speaker first",
                art.icon_picture("again"),
                partial(self._ask_sound, 0),
            ),
        ]
        self._shell.show(
            OptionsPage("No sound yet", "A Pi 5 needs a USB speaker", options, self._ask_button)
        )

    def _finish(self, **settings: str) -> None:
        self._shell.settings.change(first_boot_done=True, **settings)
        self._done()
