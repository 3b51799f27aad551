import pytest


def test_1600_beats_1700(api):
    found = api("/elo?white=1600&black=1700&result=1-0&k=20")
    assert (found["white_new"], found["black_new"]) == (1613, 1687)
    assert (found["white_expected"], found["black_expected"]) == pytest.approx(
        (0.36, 0.64), abs=0.001
    )


def test_each_side_has_its_own_k(api):
    found = api("/elo?white=1500&black=1500&result=0-1&k=40&black_k=10")
    assert (found["white_change"], found["black_change"]) == (-20, 5)


def test_an_assumed_k_is_stated(client):
    address = "/elo?white=1500&black=1500&result=1-0"
    assert "A blank K counts as" in client.get(address).text
    assert "A blank K counts as" not in client.get(f"{address}&k=16").text
