from tests.support.peer import Peer
from tests.support.positions import game_at
from tests.support.waiting import eventually


def until(family, condition):
    return eventually(lambda: family.wait(0.3) or condition())


def test_with_no_speaker_the_app_says_so_once_and_plays_on(family):
    (family.folder / "settings.toml").write_text('sound_device = "no-such-card"\n')
    family.sit_down_to(game_at("travel", "5", drawn=False), mute=False)
    until(family, lambda: any("No sound" in line for line in family.heard))
    family.tap("Spin", "Repeat", "Repeat")
    family.app.devices.voice.close()
    family.wait(1)
    assert sum("No sound" in line for line in family.heard) == 1
    assert family.game.state.draws == 1


def test_a_choice_pulses_its_pawn_while_it_is_spoken(family):
    from companion.table.events import Speaking

    (family.folder / "settings.toml").write_text('sound_device = "null"\n')
    family.save(game_at("travel", "5", red=[5, 20])).switch_on(mute=False)
    told = []
    family.app.bus.listeners.append(told.append)
    family.carry_on()
    # The clock stands still, or a reminder would cut in before the choice is reached.
    eventually(lambda: family.wait(0) or Speaking(1) in told)
    family.wait(5)
    assert Speaking(0) in told
    still = family.screenshot()
    family.app.bus.publish(Speaking(1))
    family.wait(0.35)
    assert family.screenshot() != still


def test_the_box_lights_the_player_and_turns_away_the_others(family):
    box = Peer(family.folder / "box")
    family.sit_down_to(game_at("travel", "5", red=[5], drawn=False), serial=str(box.link))
    box.expect(b"LAMP red\n")
    box.send(b"PRESS blue\r\n")
    until(family, lambda: family.heard[-1] == "It's Red's turn.")
    family.wait(1)
    box.send(b"PRESS red\n")
    until(family, lambda: family.game.state.card == "5")
    box.expect(b"LAMP off\n")
    box.unplug()
