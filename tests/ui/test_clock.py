import time

from companion.ui.window import KivyClock


def test_no_timer_fires_early_however_long_the_frame_has_been():
    from kivy.clock import Clock

    clock, waited = KivyClock(), {}
    Clock.tick()
    time.sleep(0.1)
    began = clock.now()
    for delay in (0, 0.005, 0.05, 0.12):
        clock.call_later(delay, lambda delay=delay: waited.update({delay: clock.now() - began}))
    clock.call_later(0.01, lambda: waited.update(cancelled=0)).cancel()
    while 0.12 not in waited:
        Clock.tick()
    assert list(waited) == [0, 0.005, 0.05, 0.12]
    assert all(elapsed >= delay for delay, elapsed in waited.items())


def test_a_wait_for_people_starts_once_the_frame_is_out(family):
    from kivy.base import EventLoop
    from kivy.clock import Clock

    family.switch_on()
    fired = []
    KivyClock().call_after_frame(0, lambda: fired.append(1))
    for _ in range(3):
        Clock.tick()
    assert not fired
    for _ in range(3):
        EventLoop.idle()
    assert fired == [1]
