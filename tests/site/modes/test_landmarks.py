import pytest

from tests.support import text_of


@pytest.mark.parametrize(
    ("pool", "rating", "percentile", "as_of"),
    [
        ("fide", 1724, 50, "2025-12"),
        ("lichess_blitz", 1467, 50, "2026-10"),
        ("chesscom_rapid", 1300, 93, "2022-12"),
    ],
)
def test_percentiles(api, pool, rating, percentile, as_of):
    found = api(f"/landmarks?pool={pool}&rating={rating}")
    assert (round(found["percentile"]), found["as_of"][:7]) == (percentile, as_of)


@pytest.mark.parametrize("pool", ["uscf", "lichess_classical", "chesscom_blitz"])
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
