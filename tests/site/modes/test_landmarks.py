import pytest

from tests.support import text_of


@pytest.mark.parametrize(
    ("pool", "rating", "percentile", "as_of"),
    [
        ("fide", 1724, 50, "2025-12"),
        ("lichess_blitz", 1467, 50, "2026-10"),
    ],
)
def test_percentiles(api, pool, rating, percentile, as_of):
    found = api(f"/landmarks?pool={pool}&rating={rating}")
    assert (round(found["percentile"]), found["as_of"][:7]) == (percentile, as_of)


@pytest.mark.parametrize(
    ("terms", "both", "figure"),
    [
        # The source's own shares, with a bin's label as its start and as its middle.
        ("chesscom_rapid&rating=1000", [82.66, 84.89], "83–85%"),
        ("chesscom_blitz&rating=100", [0, 3.41], "0–3%"),
        ("chesscom_blitz&rating=2000", [99.18, 99.33], "99.2–99.3%"),
        ("chesscom_bullet&rating=600", [55.91, 60.55], "56–61%"),
        ("chesscom_bullet&rating=2900", [100, 100], "over 99.9%"),
    ],
)
def test_chesscom_has_a_range_and_no_date(api, client, terms, both, figure):
    found, page = api(f"/landmarks?pool={terms}"), client.get(f"/landmarks?pool={terms}").text
    assert found["percentile_range"] == pytest.approx(both, abs=0.006)
    assert (found["percentile"], found["as_of"]) == (found["percentile_range"][0], None)
    assert f"<strong>{figure}</strong>" in page
    assert "second-hand and undated" in page


@pytest.mark.parametrize(
    ("speed", "rating", "shown"),
    [("rapid", 1745, 98.7), ("rapid", 1000, 81), ("blitz", 1536, 95.3), ("blitz", 1150, 87)],
)
def test_what_chesscom_showed_its_players(api, speed, rating, shown):
    """As they posted on its forum in 2024 and 2025."""
    found = api(f"/landmarks?pool=chesscom_{speed}&rating={rating}")
    assert found["percentile"] == pytest.approx(shown, abs=1.7)


@pytest.mark.parametrize("pool", ["uscf", "lichess_classical", "chesscom_daily"])
def test_no_percentile_is_invented(api, pool):
    found = api(f"/landmarks?pool={pool}&rating=1500")
    assert found["percentile"] is None
    assert "no distribution" in found["notes"][0]


def test_the_empty_page_is_the_table(client):
    page = text_of(client.get("/landmarks"))
    assert all(words in page for words in ("1724", "Class A 1800", "GM with norms 2500", "527,831"))


@pytest.mark.parametrize(
    ("terms", "figure"),
    [
        ("pool=uscf&rating=1850", "Class A"),
        ("pool=fide&rating=1200", "Unrated"),
        ("pool=lichess_bullet&rating=3000", "over 99.9%"),
    ],
)
def test_headlines_at_the_edges(client, terms, figure):
    assert f"<strong>{figure}</strong>" in client.get(f"/landmarks?{terms}").text
