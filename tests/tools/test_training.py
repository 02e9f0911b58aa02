import random

import numpy as np
import pytest

from companion.editions.built_in import built_in
from companion.editions.model import FACES
from companion.players.network import Network
from companion.players.survey import DRAWS_TRAIT, survey_of
from tools.training.learning import train
from tools.training.self_play import Ways, self_play
from tools.training.weights import gradients, save


def trained(seed):
    return train([built_in("travel")], 64, seed, progress=lambda games: None)


def alike(one, other):
    return all(map(np.array_equal, one.layers, other.layers))


def test_training_follows_from_its_seed_and_survives_saving(tmp_path):
    save(trained(1), tmp_path / "weights.npz")
    saved = Network.load(tmp_path / "weights.npz")
    assert alike(saved, trained(1))
    assert not alike(saved, trained(2))


def test_gradients_match_the_slope_of_the_loss():
    network = Network([layer.astype(float) for layer in Network.load().layers])
    features, targets = self_play(
        network, survey_of(built_in("travel")), Ways(3), 1, 0.5, random.Random(0)
    )

    def loss():
        return -(targets * np.log(network.chances(features))).sum()

    for layer, gradient in zip(network.layers, gradients(network, features, targets), strict=True):
        steepest = np.unravel_index(np.abs(gradient).argmax(), gradient.shape)
        before = loss()
        layer[steepest] += 1e-7
        assert (loss() - before) / 1e-7 == pytest.approx(gradient[steepest], rel=1e-2)


@pytest.mark.parametrize(
    ("edition", "attacker", "victim", "faces"),
    [
        ("classic", "start", 4, {"1", "2", "sorry"}),
        ("classic", 12, 18, {"7"}),  # six on, as part of a split
        ("classic", 20, 19, {"4", "10"}),  # back one, or back four and down the slide
        ("classic", 0, "safe1", set()),
        ("phineas-ferb", 8, 43, {"1", "7"}),  # through the portal
    ],
)
def test_the_survey_knows_which_faces_bump(edition, attacker, victim, faces):
    survey = survey_of(built_in(edition))
    bits = survey.hits[survey.rows["red"][attacker], survey.rows["blue"][victim]]
    assert {face for bit, face in enumerate(FACES) if bits >> bit & 1} == faces


def test_draws_to_home_fall_along_the_way():
    survey = survey_of(built_in("classic"))
    rows = survey.rows["red"]
    assert (
        0 == survey.draws[rows["home"]] < survey.draws[rows["safe5"]] < survey.draws[rows["start"]]
    )
    assert survey.traits[:, DRAWS_TRAIT] == pytest.approx(survey.draws / 2)
